/** Turns a Jinja template into a Python generator, `body(scope)`, that yields its pieces. */
import { parse } from '@huggingface/jinja';
import { argumentsOf, expression, filtered, quoted } from './expressions';
import { tokensOf, type Whitespace } from './tokens';
import type { Expression, For, Name, Statement } from './tree';

const indented = (lines: string[]): string[] => lines.map((line) => ` ${line}`);
const scopeAt = (depth: number): string => `scope${depth}`;

const block = (nodes: Statement[], depth: number): string[] =>
	indented(['pass', ...nodes.flatMap((node) => statement(node, depth))]);

const generator = (name: string, nodes: Statement[], depth: number): string[] => [
	`def ${name}(${scopeAt(depth)}):`,
	' yield from ()',
	...block(nodes, depth)
];

function target(node: Expression): string {
	if (node.type === 'Identifier') return quoted(node.value);
	if (node.type === 'TupleLiteral') return `[${node.value.map(target).join(', ')}]`;
	throw new SyntaxError("can't assign to this expression");
}

function parameters(nodes: Expression[]): string {
	const entries = nodes.map((node) =>
		node.type === 'KeywordArgumentExpression'
			? `${target(node.key)}: lambda call: ${expression(node.value, 'call')}`
			: `${target(node)}: None`
	);
	return `{${entries.join(', ')}}`;
}

function loop({ loopvar, iterable, body, defaultBlock }: For, depth: number): string[] {
	const [scope, inner] = [scopeAt(depth), scopeAt(depth + 1)];
	const [items, keep] =
		iterable.type === 'SelectExpression'
			? [iterable.lhs, `lambda ${inner}: ${expression(iterable.test, inner)}`]
			: [iterable, 'None'];
	return [
		`turns${depth} = ${scope}.loop(${target(loopvar)}, ${expression(items, scope)}, ${keep})`,
		`for ${inner} in turns${depth}:`,
		...block(body, depth + 1),
		`if not turns${depth}:`,
		...block(defaultBlock, depth)
	];
}

function statement(node: Statement, depth: number): string[] {
	const scope = scopeAt(depth);
	const inner = 'body' in node ? () => generator('inner', node.body, depth + 1) : () => [];
	const captured = `${scope}.text(inner(${scope}.child()))`;
	switch (node.type) {
		case 'Comment':
			return [];
		case 'Break':
		case 'Continue':
			throw new SyntaxError(`Encountered unknown tag '${node.type.toLowerCase()}'.`);
		case 'If':
			return [
				`if ${expression(node.test, scope)}:`,
				...block(node.body, depth),
				'else:',
				...block(node.alternate, depth)
			];
		case 'For':
			return loop(node, depth);
		case 'Set': {
			const { assignee } = node;
			const value = node.value ? expression(node.value, scope) : captured;
			const assign =
				assignee.type === 'MemberExpression'
					? `assign_attribute(${expression(assignee.object, scope)}, ${target(assignee.property)}`
					: `assign(${target(assignee)}`;
			return [...(node.value ? [] : inner()), `${scope}.${assign}, ${value})`];
		}
		case 'Macro':
			return [
				...inner(),
				`${scope}.assign(${target(node.name)}, ${scope}.macro(inner, ${parameters(node.args)}))`
			];
		case 'CallStatement': {
			const caller = `caller=${scope}.macro(inner, ${parameters(node.callerArgs ?? [])})`;
			const given = argumentsOf(node.call.args, scope);
			return [...inner(), `yield ${expression(node.call.callee, scope)}(${given}${caller})`];
		}
		case 'FilterStatement': {
			const { filter } = node;
			const isWith = filter.type === 'CallExpression' && (filter.callee as Name).value === '$with';
			return [
				...inner(),
				isWith
					? `yield from inner(${scope}.child(${argumentsOf(filter.args, scope)}))`
					: `yield ${filtered(captured, filter, scope)}`
			];
		}
		default:
			return [`yield ${expression(node, scope)}`];
	}
}

export function compileTemplate(
	query: { source: string } & Whitespace
): { python: string } | { problem: string } {
	try {
		const tokens = tokensOf(query.source, query) as Parameters<typeof parse>[0];
		const { body } = parse(tokens) as unknown as { body: Statement[] };
		return { python: generator('body', body, 0).join('\n') };
	} catch (error) {
		// The parser reads past the last token when a tag or block is left open.
		if (error instanceof TypeError) return { problem: 'unexpected end of template' };
		return { problem: (error as Error).message };
	}
}
