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
 * A catalogue entry. `{name}` is a slot, backticks mark code (whose slots take plain text) and `[words](term)` points into the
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

/** A piece of a message, which adds its parts to a phrase. */
type Piece = (phrase: Phrase, values: Record<string, Value>) => void;

function pieceOf(source: string, isMarkup: boolean): Piece {
	const inner = source.slice(1, -1);
	if (isMarkup && source.startsWith('{')) {
		return (phrase, { [inner]: value }) => {
			if (typeof value === 'object') phrase.push(...value);
			else
				phrase.push({
					kind: 'text',
					text: typeof value === 'number' ? value.toLocaleString('en') : value
				});
		};
	}
	if (isMarkup && source.startsWith('`')) {
		return (phrase, values) => {
			const text = inner.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
			phrase.push({ kind: 'code', text });
		};
	}
	const [label, term] = inner.split('](');
	const part: Part = isMarkup
		? { kind: 'term', text: label, term: term as Term }
		: { kind: 'text', text: source };
	return (phrase) => phrase.push(part);
}

/** A long chain is put into words again in every frame, so each message is read only once. */
const parsed = new Map<string, Piece[]>();

function piecesOf(text: string): Piece[] {
	const pieces =
		parsed.get(text) ??
		text.split(MARKUP).flatMap((source, at) => (source ? pieceOf(source, at % 2 === 1) : []));
	parsed.set(text, pieces);
	return pieces;
}

/** Fills a message's slots. Values are never read as markup, since they may be a stranger's. */
export function say<const Entry extends Message>(entry: Entry, ...[given]: Values<Entry>): Phrase {
	const values = (given ?? {}) as Record<string, Value>;
	const message: Message = entry;
	const text =
		typeof message === 'string' ? message : message[values.count === 1 ? 'one' : 'other'];
	const phrase: Phrase = [];
	for (const piece of piecesOf(text)) piece(phrase, values);
	return phrase;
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
