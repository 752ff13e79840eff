/** What is remembered of a lesson, in storage and in an exported file. */
import * as v from 'valibot';
import { count, listOf, mapOf, seconds, text } from '$lib/scenario/fields';
import { ActionSchema } from '$lib/scenario/schema';

export const RecordSchema = v.object({
	savedAt: v.optional(count, 0),
	done: v.optional(v.boolean(), false),
	/** By the subject that was asked about. */
	guesses: v.optional(mapOf(text), () => ({})),
	revealed: v.optional(v.boolean(), false),
	/** Absent while the starter is untouched. */
	draft: v.optional(
		v.object({ files: mapOf(text), actions: listOf(ActionSchema), until: v.optional(seconds) })
	)
});

export type LessonRecord = v.InferOutput<typeof RecordSchema>;

export const BLANK: LessonRecord = v.parse(RecordSchema, {});

/** A damaged record counts as none. */
export function readRecord(json: string | null): LessonRecord | undefined {
	const result = v.safeParse(v.pipe(text, v.parseJson(), RecordSchema), json);
	return result.success ? result.output : undefined;
}
