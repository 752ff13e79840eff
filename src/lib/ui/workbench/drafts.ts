/** Work in progress, kept in the browser. Nothing here deletes or overwrites work unasked. */
import * as v from 'valibot';
import { ScenarioSchema, ViewSchema, type View } from '../../scenario/schema';

const PREFIX = 'windtunnel:draft:';
const TAB_KEY = 'windtunnel:tab';

/** The folder's limits are not checked: a draft that is past one must still open. */
const ContentSchema = v.object({
	title: v.string(),
	scenario: ScenarioSchema,
	releasePicked: v.boolean(),
	savedAt: v.number(),
	revision: v.string()
});
const TabSchema = v.object({ id: v.string(), view: ViewSchema });

export type Draft = v.InferOutput<typeof ContentSchema> & { id: string };

const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Storage that is disabled or damaged holds nothing. Saving is what reports the trouble. */
function read<Schema extends v.GenericSchema>(
	schema: Schema,
	text: () => string | null
): v.InferOutput<Schema> | undefined {
	try {
		return v.parse(schema, JSON.parse(text() ?? ''));
	} catch {
		return undefined;
	}
}

function readDraft(id: string): Draft | undefined {
	const content = read(ContentSchema, () => localStorage.getItem(PREFIX + id));
	return content && { ...content, id };
}

/** Newest first. */
export function listDrafts(): Draft[] {
	const keys = read(v.array(v.string()), () => JSON.stringify(Object.keys(localStorage))) ?? [];
	return keys
		.filter((key) => key.startsWith(PREFIX))
		.flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? [])
		.sort((a, b) => b.savedAt - a.savedAt);
}

/** Whether it is stored as it was when this tab last read or saved it. */
export const isIntact = ({ id, revision }: Draft): boolean => readDraft(id)?.revision === revision;

/**
 * Saves over `previous`, unless another tab has saved over it since: then the two part ways, and
 * this one becomes a draft of its own. Throws when storage is full or disabled.
 */
export function saveDraft(
	content: Pick<Draft, 'title' | 'scenario' | 'releasePicked'>,
	previous?: Draft
): Draft {
	const id = previous && isIntact(previous) ? previous.id : newId();
	const stored = { ...content, savedAt: Date.now(), revision: newId() };
	localStorage.setItem(PREFIX + id, JSON.stringify(stored));
	return { ...stored, id };
}

export function deleteDraft(id: string): void {
	localStorage.removeItem(PREFIX + id);
}

/** Notes which draft this tab has open, for when it is reloaded. */
export function rememberInTab({ id }: Draft, view: View): void {
	sessionStorage.setItem(TAB_KEY, JSON.stringify({ id, view }));
}

/** This tab's draft as it was left, or in a new tab the newest. */
export function draftToResume(): Draft | undefined {
	const tab = read(TabSchema, () => sessionStorage.getItem(TAB_KEY));
	const own = tab && readDraft(tab.id);
	return own ? { ...own, scenario: { ...own.scenario, view: tab.view } } : listDrafts().at(0);
}
