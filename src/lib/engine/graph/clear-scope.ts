import { relativesOf, type DagGraph, type TaskNode } from './dag-graph';
import { setupsByTask, teardownsOf } from './setups';

/** The tasks that clearing `task` takes along, setups and teardowns included: `partial_subset`. */
export function clearScope(
	graph: DagGraph,
	task: TaskNode,
	{ upstream = false, downstream = false }
): Set<TaskNode> {
	const below = downstream ? [...relativesOf([task], 'children')] : [];
	const above = upstream ? [...relativesOf([task], 'parents')] : [];
	const work = [task, ...below].filter(({ spec }) => !spec.isSetup && !spec.isTeardown);
	const setups = [
		...work.flatMap((node) => setupsByTask(graph)[node.index]),
		...[task, ...above].filter(({ spec }) => spec.isSetup)
	];
	return new Set([task, ...below, ...above, ...setups, ...setups.flatMap(teardownsOf)]);
}
