import type { Catalogue } from '../phrase';

/** The glue of every sentence: lists, and names for runs and lines. */
export const COMMON = {
	comma: '{first}, {second}',
	and: '{first} and {second}',
	or: '{first} or {second}',
	others: { one: 'one other', other: '{count} others' },
	sentence: '{clause}.',
	headed: '{heading}: {clause}.',
	twoSentences: '{first} {second}',
	step: '- {phrase}',
	stepElsewhere: '- ({place}) {phrase}',

	datedRun: 'the run dated {date}',
	undatedRun: 'the run made at {date}',
	runOfDag: '{run} of `{dag}`',
	taskOfDag: '{task} of `{dag}`',
	taskInRun: '{task} in {run}',
	line: 'line {line} of {file}'
} as const satisfies Catalogue;
