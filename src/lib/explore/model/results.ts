/** The results that each task can have, and what it costs to suppose them. */
import type { Trace } from '../../engine/contracts/trace';
import { relativesOf, type DagGraph, type TaskNode } from '../../engine/graph/dag-graph';

export type Result =
	| { kind: 'succeed' | 'fail' | 'skip' | 'short-circuit' }
	| { kind: 'follow'; tasks: string[]; seen: boolean };

/** How many faults a result counts as. What the code does by itself is free. */
export const costOf = (result: Result): number =>
	Number(result.kind === 'fail' || result.kind === 'skip' || isUnseen(result));

export const isUnseen = (result: Result): boolean => result.kind === 'follow' && !result.seen;

/** A child below another chosen child is followed anyway, so it is not part of the choice. */
function essential(graph: DagGraph, followed: string[]): string[] {
	const below = relativesOf(graph.findAll(followed), 'children');
	return followed.filter((id) => !below.has(graph.find(id) as TaskNode)).sort();
}

function seenChoices(graph: DagGraph, branch: TaskNode, observed: Trace[]): string[][] {
	return observed
		.flatMap(({ runs }) => runs.filter((run) => run.dag === graph.spec.id))
		.flatMap(({ instances }) => instances.filter((one) => one.task === branch.id && !one.guess))
		.flatMap(({ history }) => history)
		.flatMap(({ reason }) =>
			reason.kind === 'succeeded' && reason.followed ? [reason.followed] : []
		);
}

/** Lists of the branch's children that a `return` statement spells out. */
function writtenChoices(branch: TaskNode, source: string): string[][] {
	const children = new Set(branch.children.map(({ id }) => id));
	return [...source.matchAll(/\b(?:return|else)\s*[[(]([^\]()]{1,2000})[\])]/g)]
		.map(([, list]) => Array.from(list.matchAll(/["']([^"']+)["']/g), ([, id]) => id))
		.filter((ids) => ids.length > 0 && ids.every((id) => children.has(id)));
}

/** What it was seen to return, then what is merely possible: written lists, and children never named. */
function choicesOf(graph: DagGraph, branch: TaskNode, observed: Trace[], source: string): Result[] {
	const children = branch.children.map(({ id }) => id);
	const seen = seenChoices(graph, branch, observed).map((ids) => essential(graph, ids));
	const written = writtenChoices(branch, source).map((ids) => essential(graph, ids));
	const named = new Set([...seen, ...written].flat());
	const unnamed = children.filter((id) => !named.has(id));
	const possible = isLatestOnly(branch)
		? [essential(graph, children), []]
		: [...written, ...unnamed.map((id) => [id])];
	const choices = new Map<string, Result>();
	for (const [place, tasks] of [...seen, ...possible].entries()) {
		const key = tasks.join(' ');
		if (!choices.has(key)) choices.set(key, { kind: 'follow', tasks, seen: place < seen.length });
	}
	return choices.size > 0 ? [...choices.values()] : [{ kind: 'succeed' }];
}

export const isLatestOnly = ({ spec }: TaskNode): boolean => spec.operator === 'LatestOnlyOperator';

/** By `TaskNode.index`. The first result of each task is what happens when nothing goes wrong. */
export function possibleResults(
	graph: DagGraph,
	observed: Trace[],
	files: Record<string, string>
): Result[][] {
	return graph.nodes.map((node) => {
		const { role, maySkip, sensor, file, expand } = node.spec;
		const results: Result[] =
			role === 'branch'
				? choicesOf(graph, node, observed, files[file ?? ''] ?? '')
				: [{ kind: 'succeed' }];
		if (role === 'short-circuit') results.push({ kind: 'short-circuit' });
		if (role !== 'empty') results.push({ kind: 'fail' });
		const emptyMap = expand?.kind === 'literal' && expand.length === 0;
		if (maySkip || sensor?.softFail || sensor?.neverFail || emptyMap)
			results.push({ kind: 'skip' });
		return results;
	});
}
