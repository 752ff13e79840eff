/** Sentences as data, so that a page can link their parts and a terminal can print them. */
import type { InstanceRef } from '../engine/contracts/fields';
import type { Instant, RunState, TaskState } from '../engine/contracts/vocabulary';
import type { Term } from './catalogue/glossary';

export type Part = { text: string } & (
	| { kind: 'text' }
	| { kind: 'code' }
	| { kind: 'state'; state: TaskState | RunState }
	| { kind: 'task'; ref: InstanceRef }
	| { kind: 'run'; run: number }
	| { kind: 'term'; term: Term }
	| { kind: 'date'; instant: Instant }
	| { kind: 'line'; file: string; line: number }
);
export type Phrase = Part[];

/**
 * A catalogue entry. `{name}` is a slot, backticks mark code and `[words](term)` points into the
 * glossary. An entry with two forms is chosen by its `count`.
 */
export type Message = string | { one: string; other: string };
export type Catalogue = Record<string, Message | Record<string, Message>>;

type Value = string | number | Phrase;
type SlotsIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
	? Name | SlotsIn<Rest>
	: never;
type Slots<Entry> = Entry extends { one: infer One; other: infer Other }
	? SlotsIn<One | Other> | 'count'
	: SlotsIn<Entry>;
type Values<Entry> = [Slots<Entry>] extends [never]
	? [values?: object]
	: [values: Record<Slots<Entry>, Value>];

const MARKUP = /(\{\w+\}|`[^`]+`|\[[^\]]+\]\([\w-]+\))/;

export const words = (text: string): Phrase => [{ kind: 'text', text }];
export const code = (text: string): Phrase => [{ kind: 'code', text }];
export const stateName = (state: TaskState | RunState): Phrase => [
	{ kind: 'state', state, text: state }
];

/** Fills a message's slots. Values are never read as markup, since they may be a stranger's. */
export function say<const Entry extends Message>(entry: Entry, ...[given]: Values<Entry>): Phrase {
	const values = (given ?? {}) as Record<string, Value>;
	const message: Message = entry;
	const text =
		typeof message === 'string' ? message : message[values.count === 1 ? 'one' : 'other'];
	const slot = (name: string): Phrase => {
		const value = values[name];
		return typeof value === 'object' ? value : words(value.toLocaleString('en'));
	};
	const plain = (name: string): string => {
		const value = values[name];
		return typeof value === 'object' ? value.map((part) => part.text).join('') : String(value);
	};
	return text.split(MARKUP).flatMap((piece, position): Phrase => {
		if (position % 2 === 0) return piece ? words(piece) : [];
		const inner = piece.slice(1, -1);
		if (piece.startsWith('{')) return slot(inner);
		if (piece.startsWith('`')) return code(inner.replace(/\{(\w+)\}/g, (_, name) => plain(name)));
		const [label, term] = inner.split('](');
		return [{ kind: 'term', text: label, term: term as Term }];
	});
}

/** Plain text, with code and task ids in backticks as Markdown has them. */
export const toText = (phrase: Phrase): string =>
	phrase
		.map(({ kind, text }) => (kind === 'code' || kind === 'task' ? `\`${text}\`` : text))
		.join('');

/** For a clause that opens a sentence. Code keeps its case. */
export function capitalised([first, ...rest]: Phrase): Phrase {
	if (first.kind !== 'text' && first.kind !== 'term' && first.kind !== 'run') {
		return [first, ...rest];
	}
	return [{ ...first, text: first.text[0].toUpperCase() + first.text.slice(1) }, ...rest];
}
