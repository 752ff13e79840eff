export type ScenarioProblem = 'invalid' | 'too-large' | 'newer-version' | 'cut-off' | 'damaged';

/** A scenario, file or link that cannot be opened. The message is written for the user. */
export class ScenarioError extends Error {
	override readonly name = 'ScenarioError';
	readonly kind: ScenarioProblem;

	constructor(kind: ScenarioProblem, message: string) {
		super(message);
		this.kind = kind;
	}
}

/** A stranger's value, short enough for a message and with its control characters spelt out. */
export function quote(value: unknown): string {
	if (Array.isArray(value)) return 'a list';
	if (typeof value === 'object' && value !== null) return 'an object';
	if (typeof value !== 'string') return String(value);
	return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value).replace(
		/\p{Cc}/gu,
		(character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
	);
}
