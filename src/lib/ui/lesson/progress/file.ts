/** Progress as a file, to carry to another browser. */
import * as v from 'valibot';
import { count, text } from '$lib/scenario/fields';
import { RecordSchema, type LessonRecord } from './record';

const FORMAT = 'windtunnel-progress';
const VERSION = 1;
export const MAX_FILE_BYTES = 10_000_000;

const HeadSchema = v.pipe(
	text,
	v.parseJson(),
	v.looseObject({ format: v.literal(FORMAT), version: count })
);
const LessonsSchema = v.record(v.pipe(text, v.slug()), RecordSchema);

export const writeProgress = (records: ReadonlyMap<string, LessonRecord>): string =>
	JSON.stringify(
		{ format: FORMAT, version: VERSION, lessons: Object.fromEntries(records) },
		null,
		2
	);

/** Throws a message that is fit to show. */
export function readProgress(json: string): Map<string, LessonRecord> {
	const head = v.safeParse(HeadSchema, json.replace(/^\uFEFF/, ''));
	if (!head.success) throw new Error('This is not a progress file. Export one from this page.');
	if (head.output.version > VERSION) {
		throw new Error('This progress file is from a newer version of Windtunnel. Reload the page.');
	}
	const lessons = v.safeParse(LessonsSchema, head.output.lessons);
	if (!lessons.success) throw new Error('This progress file is damaged. Export it again.');
	return new Map(Object.entries(lessons.output));
}

/** A lesson that is done in either stays done, and the later draft wins. */
export function merged(here: LessonRecord, there: LessonRecord): LessonRecord {
	const [older, newer] = here.savedAt > there.savedAt ? [there, here] : [here, there];
	return { ...newer, done: here.done || there.done, draft: newer.draft ?? older.draft };
}
