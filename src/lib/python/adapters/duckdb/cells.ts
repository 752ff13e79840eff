/** Arrow's values as JSON. What JSON would blur is a pair of a tag and its content. */
import type { DuckDBConnection } from '@duckdb/duckdb-wasm/blocking';

type Table = ReturnType<DuckDBConnection['query']>;
type Vector = NonNullable<ReturnType<Table['getChildAt']>>;
type DataType = Vector['type'] & { scale?: number; timezone?: string | null };

function cell(value: unknown, type: DataType): unknown {
	if (value === null || value === undefined) return null;
	const children: { name: string; type: DataType }[] = type.children ?? [];
	switch (/^[A-Za-z]+/.exec(String(type))?.[0]) {
		case 'Int':
		case 'Uint':
			return ['int', String(value)];
		case 'Float':
			return ['float', String(value)];
		case 'Decimal':
			// A sum of integers is a HUGEINT, which reaches us as a decimal with no fraction.
			return type.scale ? ['decimal', `${value}e-${type.scale}`] : ['int', String(value)];
		case 'Date':
			return ['date', Number(value) * 1000];
		case 'Time':
			return ['time', Number(value)];
		case 'Timestamp':
			return [type.timezone ? 'instant' : 'timestamp', Math.round(Number(value) * 1000)];
		case 'Binary':
			return ['bytes', [...(value as Uint8Array)]];
		case 'List':
		case 'FixedSizeList':
			return ['list', column(value as Vector)];
		case 'Struct': {
			const fields = value as Record<string, unknown>;
			return ['dict', children.map((child) => [child.name, cell(fields[child.name], child.type)])];
		}
		case 'Map': {
			const [keys, values] = children[0].type.children;
			const pairs = [...(value as Iterable<[unknown, unknown]>)];
			return ['dict', pairs.map(([key, item]) => [cell(key, keys.type), cell(item, values.type)])];
		}
		default:
			return value;
	}
}

/** Arrow's reader misreads DuckDB's intervals: months, days and nanoseconds in 16 bytes. */
function intervals(vector: Vector): unknown[] {
	return vector.data.flatMap((chunk) => {
		const bytes = new DataView(chunk.values.buffer, chunk.values.byteOffset);
		return Array.from({ length: chunk.length }, (_, row) => {
			const [months, days] = [0, 4].map((at) => bytes.getInt32(row * 16 + at, true));
			const micros = Number(bytes.getBigInt64(row * 16 + 8, true) / 1000n);
			return chunk.getValid(row) ? ['interval', [months, days, micros]] : null;
		});
	});
}

const column = (vector: Vector): unknown[] =>
	String(vector.type).startsWith('Interval')
		? intervals(vector)
		: Array.from(vector, (value) => cell(value, vector.type));

export function resultOf(table: Table): { columns: string[]; rows: unknown[][] } {
	const columns = table.schema.fields.map(({ name }) => name);
	const cells = columns.map((_, index) => column(table.getChildAt(index)!));
	const rows = Array.from({ length: table.numRows }, (_, row) => cells.map((all) => all[row]));
	return { columns, rows };
}
