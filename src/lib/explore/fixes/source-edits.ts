/**
 * Small edits to Python source. They are only ever proposals: one that lands in the wrong place
 * does not pass the search that confirms it.
 */

/** Strings, comments, and the punctuation that shapes a call. */
const TOKENS = /("""|''')[^]*?\1|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*|[()[\]{},]/g;

interface Call {
	/** Where each argument begins and ends. */
	parts: [number, number][];
	close: number;
}

function callAt(source: string, open: number): Call | null {
	const parts: Call['parts'] = [];
	let depth = 0;
	let from = open + 1;
	for (const { 0: token, index } of source.slice(open).matchAll(TOKENS)) {
		if ('([{'.includes(token)) depth += 1;
		if (')]}'.includes(token)) depth -= 1;
		if (depth > 1 || (depth === 1 && token !== ',')) continue;
		parts.push([from, open + index]);
		from = open + index + 1;
		if (depth === 0) return { parts, close: open + index };
	}
	return null;
}

const splice = (source: string, from: number, to: number, text: string): string =>
	source.slice(0, from) + text + source.slice(to);

function withArgument(source: string, { parts }: Call, name: string, value: string): string {
	for (const [from, to] of parts) {
		const [, lead, old] =
			new RegExp(`^((?:\\s|#.*)*${name}\\s*=\\s*)([^#]*?)\\s*(?:#.*\\s*)*$`).exec(
				source.slice(from, to)
			) ?? [];
		if (lead) return splice(source, from + lead.length, from + lead.length + old.length, value);
	}
	const last = parts.findLast(([from, to]) =>
		/^[^#\n]*[^#\s]/m.test(source.slice(from, to).replace(/#.*/g, ''))
	);
	if (!last) return splice(source, parts[0][0], parts[0][0], `${name}=${value}`);
	const text = source.slice(...last);
	const indent = /\r?\n[ \t]*(?=[^\s#])/.exec(text)?.[0] ?? ' ';
	const end = last[0] + text.trimEnd().length;
	return splice(source, end, end, `,${indent}${name}=${value}`);
}

function offsetOf(source: string, line: number): number {
	return source.split('\n', line - 1).reduce((offset, text) => offset + text.length + 1, 0);
}

/** Where a task may be defined: calls that open on its line, and its function's decorator. */
function* definitions(source: string, task: string, line: number): Generator<number> {
	const name = /[\w-]*$/.exec(task)?.[0] ?? '';
	const from = offsetOf(source, line);
	const text = /.*/.exec(source.slice(from))?.[0] ?? '';
	for (const { 0: match, index } of text.matchAll(/@task[\w.]*|[A-Z]\w*(?:\.partial)?(?=\()/g)) {
		yield from + index + match.length;
	}
	const decorated = new RegExp(
		`@task[\\w.]*(?=[^@]{0,400}?(?:def ${name}\\(|task_id\\s*=\\s*["']${name}["']))`,
		'g'
	);
	for (const { 0: match, index } of source.matchAll(decorated)) yield index + match.length;
}

/** Each way of giving the task that keyword argument. */
export function* setArgument(
	source: string,
	task: string,
	line: number,
	name: string,
	value: string
): Generator<string> {
	for (const end of new Set(definitions(source, task, line))) {
		const call = source[end] === '(' ? callAt(source, end) : null;
		yield call
			? withArgument(source, call, name, value)
			: splice(source, end, end, `(${name}=${value})`);
	}
}

/** Each way of calling a method on the task: after its operator, or after a call of its function. */
export function* callMethod(
	source: string,
	task: string,
	line: number,
	method: string
): Generator<string> {
	const [first] = definitions(source, task, line);
	const decorated = /@task[\w.]*$/.test(source.slice(0, first));
	const name = decorated ? /def (\w+)/.exec(source.slice(first))?.[1] : null;
	const opens = name
		? Array.from(
				source.matchAll(new RegExp(`(?<!def )\\b${name}(?=\\()`, 'g')),
				({ index }) => index + name.length
			)
		: [first];
	for (const open of opens) {
		const call = source[open] === '(' ? callAt(source, open) : null;
		if (call) yield splice(source, call.close + 1, call.close + 1, `.${method}()`);
	}
}

/** Adds `from datetime import timedelta` above the first import, unless the name is there. */
export function withTimedelta(source: string): string {
	if (/^from datetime import .*\btimedelta\b/m.test(source)) return source;
	const newline = source.includes('\r\n') ? '\r\n' : '\n';
	return source.replace(
		/^(?=import |from (?!__future__))/m,
		`from datetime import timedelta${newline}`
	);
}
