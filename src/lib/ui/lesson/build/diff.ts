import { structuredPatch } from 'diff';
import type { DiffRow } from '../page';

const KINDS: Record<string, DiffRow['kind']> = { '+': 'added', '-': 'removed', ' ': 'same' };

export const diffOf = (before: string, after: string): DiffRow[] =>
	structuredPatch('', '', before, after, '', '', { context: 2 })
		.hunks.flatMap(({ lines }): DiffRow[] => [
			{ kind: 'gap', text: '' },
			...lines.map((line) => ({ kind: KINDS[line[0]], text: line.slice(1) }))
		])
		.slice(1);
