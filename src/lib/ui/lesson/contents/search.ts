import type { Entry } from '../page';

/** Whether a lesson holds every word of the query. */
function matches({ title, description, words }: Entry, query: string): boolean {
	const text = `${title} ${description} ${words}`.toLowerCase();
	return (query.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []).every((word) => text.includes(word));
}

/** The matching lessons, with those first whose title, then whose description, is the match. */
export function search(entries: Entry[], query: string): Entry[] {
	const rank = (entry: Entry): number =>
		Number(!matches({ ...entry, words: '' }, query)) +
		Number(!matches({ ...entry, words: '', description: '' }, query));
	return entries.filter((entry) => matches(entry, query)).sort((a, b) => rank(a) - rank(b));
}
