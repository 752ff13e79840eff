import { COMMON } from './catalogue/common';
import { code, say } from './phrase';
import type { Phrase } from './phrase';

const MOST_NAMED = 3;

/** "a, b and c". A longer list names its first two and counts the rest. */
export function listOf<Item>(
	items: readonly Item[],
	name: (item: Item) => Phrase,
	joiner: 'and' | 'or' = 'and'
): Phrase {
	const long = items.length > MOST_NAMED;
	const named = items.slice(0, long ? MOST_NAMED - 1 : MOST_NAMED).map(name);
	if (long) named.push(say(COMMON.others, { count: items.length - named.length }));
	return named.reduce(
		(first, second, position) =>
			position === 0
				? second
				: say(COMMON[position === named.length - 1 ? joiner : 'comma'], { first, second }),
		[]
	);
}

export const codeList = (items: readonly string[], joiner: 'and' | 'or' = 'and'): Phrase =>
	listOf(items, code, joiner);
