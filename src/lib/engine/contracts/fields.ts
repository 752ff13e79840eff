/** Field shapes shared by the contracts, which are schemas because they cross a trust boundary. */
import * as v from 'valibot';

export const text = v.string();
export const texts = v.array(text);
export const number = v.pipe(v.number(), v.finite());
export const index = v.pipe(v.number(), v.integer(), v.minValue(0));
export const instant = number;
export const moment = number;
export const seconds = number;
export const mapIndex = v.pipe(v.number(), v.integer(), v.minValue(-1));
export const flag = v.optional(v.boolean(), false);

/** Null when absent, so that Python may leave out what is not set. */
export const orNull = <Schema extends v.GenericSchema>(
	schema: Schema
): v.OptionalSchema<v.NullableSchema<Schema, undefined>, null> =>
	v.optional(v.nullable(schema), null);

/** Empty when absent. */
export const listOf = <Schema extends v.GenericSchema>(
	schema: Schema
): v.OptionalSchema<v.ArraySchema<Schema, undefined>, () => never[]> =>
	v.optional(v.array(schema), () => []);

/** One arm of a union that is told apart by `kind`. */
export const kind = <Kind extends string, Entries extends v.ObjectEntries>(
	name: Kind,
	entries: Entries
): v.ObjectSchema<{ kind: v.LiteralSchema<Kind, undefined> } & Entries, undefined> =>
	v.object({ kind: v.literal(name), ...entries });

/** A union of such arms. `v.variant` tries each in turn, and a trace has a million to check. */
export function byKind<Arm extends v.GenericSchema & { entries: { kind: { literal: string } } }>(
	arms: Arm[]
): v.LazySchema<Arm> {
	const known = new Map<unknown, Arm>(arms.map((arm) => [arm.entries.kind.literal, arm]));
	// The first arm refuses whatever has no known kind.
	return v.lazy((input) => known.get((input as { kind?: unknown } | null)?.kind) ?? arms[0]);
}

/** A place in the user's files. Lines count from 1. */
export const place = { file: orNull(text), line: orNull(index) };

/** A task instance: `trace.runs[run].instances[instance]`. */
export const InstanceRefSchema = v.object({ run: index, instance: index });
export type InstanceRef = v.InferOutput<typeof InstanceRefSchema>;
