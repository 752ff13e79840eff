/** Rewrites the sums that just-bash would get wrong. */
import type { Node, Parse } from './syntax';

const PART = /\$\((?!\()|\$\{\w+(?:[#%/]|:\d)/;

/** A month or an hour of `08` or `09` is bad octal. just-bash sees that only in a literal. */
function refusingBadOctal(operand: Node): Node {
	if (operand.type !== 'ArithVariable') return operand;
	const number = (value: number): Node => ({ type: 'ArithNumber', value });
	const binary = (left: Node, operator: string, right: Node): Node => ({
		type: 'ArithBinary',
		operator,
		left,
		right
	});
	const length = { type: 'ArithBracedExpansion', content: `#${operand.name}` };
	const isEightOrNine = binary(binary(operand, '/', number(2)), '==', number(4));
	return {
		type: 'ArithTernary',
		condition: binary(binary(length, '==', number(2)), '&&', isEightOrNine),
		consequent: number(NaN),
		alternate: operand
	};
}

/** Just after the bracket that closes the one at `start`. */
function endOfBrackets(text: string, start: number): number {
	const [open, close] = text[start] === '(' ? '()' : '{}';
	let [end, depth] = [start, 0];
	do depth += Number(text[end] === open) - Number(text[end] === close);
	while (++end < text.length && depth > 0);
	return end;
}

/**
 * Inside a sum, just-bash takes `${month#0}` for 0, and runs a `$(…)` without the script's
 * variables and folder. So they are worked out beforehand. Null if there is none.
 */
function withPartsFirst(sum: Node): { steps: string; text: string } | null {
	let text = String((sum.expression as Node).originalText);
	const steps: string[] = [];
	for (let at = text.search(PART); at >= 0; at = text.search(PART)) {
		const [name, end] = [`__part${steps.length}`, endOfBrackets(text, at + 1)];
		steps.push(`${name}=${text.slice(at, end)} || :;`);
		text = `${text.slice(0, at)}$${name} ${text.slice(end)}`;
	}
	return steps.length > 0 ? { steps: steps.join(' '), text } : null;
}

export function mendArithmetic(node: Node, parse: Parse): void {
	if (node.type === 'ArithBinary') {
		node.left = refusingBadOctal(node.left as Node);
		node.right = refusingBadOctal(node.right as Node);
	}
	if (node.type !== 'ArithmeticExpansion' && node.type !== 'ArithmeticCommand') return;
	const { steps, text } = withPartsFirst(node) ?? {};
	if (!steps) return;
	if (node.type === 'ArithmeticCommand') {
		Object.assign(node, { type: 'Group', body: parse(`${steps} ((${text}))`).statements });
	} else {
		const body = parse(`${steps} echo $((${text}))`);
		Object.assign(node, { type: 'CommandSubstitution', body, legacy: false });
	}
}
