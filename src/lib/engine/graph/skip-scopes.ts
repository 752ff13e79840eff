/** Which tasks a branch or a short circuit skips. */
import { relativesOf, type DagGraph, type TaskNode } from './dag-graph';

export interface BranchPlan {
	followed: string[];
	skipped: string[];
	unknown: string[];
}

const ids = (nodes: Iterable<TaskNode>): string[] => Array.from(nodes, ({ id }) => id).sort();

/** Only direct children are skipped, and not those that also lie below a chosen task. */
export function planBranch(graph: DagGraph, branch: TaskNode, follow: string[] | null): BranchPlan {
	const named = (follow ?? []).flatMap((id) => graph.groupRoots(id)?.map((root) => root.id) ?? id);
	const chosen = graph.findAll(named);
	const spared = new Set([...chosen, ...relativesOf(chosen, 'children')]);
	return {
		followed: ids(branch.children.filter((child) => spared.has(child))),
		skipped: ids(branch.children.filter((child) => !spared.has(child))),
		unknown: named.filter((id) => !graph.find(id))
	};
}

export function planShortCircuit(gate: TaskNode): string[] {
	const below = gate.spec.ignoreDownstreamTriggerRules
		? [...relativesOf([gate], 'children')]
		: gate.children;
	return ids(below.filter(({ spec }) => !spec.isTeardown));
}
