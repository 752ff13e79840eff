import widthOf from 'string-width';
import wrap from 'wrap-ansi';
import { plain } from './terminal';

const GAP = '  ';
const NARROWEST_LAST_COLUMN = 30;

/** Indented rows in columns. On a terminal the last column wraps; in a pipe a row is one line. */
export function table(rows: string[][]): string[] {
	const cells = rows.map((row) => row.map(plain));
	const widths = (cells[0] ?? [])
		.slice(0, -1)
		.map((_, column) => cells.reduce((most, row) => Math.max(most, widthOf(row[column])), 0));
	const indent = widths.reduce((sum, width) => sum + width + GAP.length, GAP.length);
	const room = Math.max(NARROWEST_LAST_COLUMN, (process.stdout.columns || Infinity) - indent);
	return cells.map((row) => {
		const lead = widths.map(
			(width, column) => row[column] + ' '.repeat(width - widthOf(row[column]))
		);
		const last = wrap(row[widths.length], room).replaceAll('\n', `\n${' '.repeat(indent)}`);
		return GAP + [...lead, last].join(GAP);
	});
}
