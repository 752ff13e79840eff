/** Puts what the schema refuses into words: the field, its value and the fix. */
import type { BaseIssue } from 'valibot';
import { quote } from './error';
import { ActionSchema, FaultSchema, ScenarioSchema, ViewSchema } from './schema';

type Issue = BaseIssue<unknown>;

/** The message of an issue whose schema brings none. */
export function requirementOf({ type, expected, requirement }: Issue): string {
	switch (type) {
		case 'string':
			return 'it must be text, in quotes';
		case 'number':
		case 'finite':
			return 'it must be a number, without quotes';
		case 'boolean':
			return 'it must be true or false, without quotes';
		case 'safe_integer':
			return 'it must be a whole number of at most 15 digits';
		case 'min_value':
			return `it must be at least ${requirement}`;
		case 'max_value':
			return `it must be at most ${requirement}`;
		case 'max_length':
			return `it may hold at most ${requirement} items`;
		case 'min_length':
			return `it must hold at least ${requirement}`;
		case 'array':
			return 'it must be a list, in [ ]';
		case 'union':
			return 'it must be text, a number, true or false';
	}
	if (expected === 'Object') return 'it must be an object, in { }';
	return `it must be ${expected?.replace(/^\(|\)$/g, '').replaceAll(' | ', ' or ')}`;
}

function nameOf(keys: unknown[]): string {
	const steps = keys.map((key) =>
		typeof key === 'string' && /^\w{1,60}$/.test(key) ? `.${key}` : `[${quote(key)}]`
	);
	return steps.join('').replace(/^\./, '');
}

function fieldsBeside({ path }: Issue): string[] {
	const [top, , inItem] = path ?? [];
	if (path?.length === 1) return Object.keys(ScenarioSchema.entries);
	if (top?.key === 'view') return Object.keys(ViewSchema.entries);
	if (top?.key === 'faults') return Object.keys(FaultSchema.entries);
	if (top?.key === 'exercise') return [];
	const action = inItem?.input as { do?: unknown };
	const schema = ActionSchema.options.find(({ entries }) => entries.do.literal === action.do);
	return Object.keys(schema?.entries ?? {});
}

const isUnknownField = (issue: Issue): boolean => issue.expected === 'never';

export function describeIssues(issues: Issue[]): string {
	// A misspelt field is also a missing one, and the misspelling is the better clue.
	const issue = issues.find(isUnknownField) ?? issues[0];
	const field = nameOf(issue.path?.map(({ key }) => key) ?? []);
	if (isUnknownField(issue)) {
		const fields = fieldsBeside(issue).join(', ');
		return `There is no field ${field}. Check its spelling${fields && ` against: ${fields}`}.`;
	}
	if (issue.input === undefined) return `The field ${field} is missing. Add it.`;
	return `The field ${field} is ${quote(issue.path?.at(-1)?.value)}, but ${issue.message}.`;
}
