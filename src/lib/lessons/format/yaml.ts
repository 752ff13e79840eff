import * as v from 'valibot';
import { parse } from 'yaml';

/** Runs `read`, and says in which `place` it failed. */
export function within<Value>(place: string, read: () => Value): Value {
	try {
		return read();
	} catch (cause) {
		throw new Error(`${place}: ${(cause as Error).message}`, { cause });
	}
}

export function readYaml<Schema extends v.GenericSchema>(
	schema: Schema,
	text: string
): v.InferOutput<Schema> {
	const result = v.safeParse(schema, parse(text));
	if (result.success) return result.output;
	const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
	const field = v.getDotPath(issue) ?? 'the file';
	if (issue.expected === 'never') throw new Error(`there is no field ${field}`);
	throw new Error(issue.input === undefined ? `${field} is missing` : `${field}: ${issue.message}`);
}
