import { relativesOf, type TaskNode } from '../../engine/graph/dag-graph';
import type { FindingKind } from '../contracts';
import type { Symptom } from './symptom';

/** Keeps each cause once: not again under another name, nor for the tasks below it. */
export function causesOnce(symptoms: Symptom[]): Symptom[] {
	const nodesWith = (...kinds: FindingKind[]): TaskNode[] =>
		symptoms.filter(({ kind }) => kinds.includes(kind)).map(({ node }) => node);
	const atOrBelow = (nodes: TaskNode[]): Set<TaskNode> =>
		new Set([...nodes, ...relativesOf(nodes, 'children')]);
	const joins = new Set(nodesWith('skipped-join'));
	const belowIdle = relativesOf(nodesWith('never-runs'), 'children');
	const belowRace = relativesOf(nodesWith('order-dependent'), 'children');
	const wronglySkipped = atOrBelow(nodesWith('skipped-join', 'never-runs', 'order-dependent'));

	return symptoms.filter(({ kind, node, path }) => {
		switch (kind) {
			case 'never-runs':
				return !joins.has(node);
			case 'skipped-join':
				return !belowIdle.has(node);
			case 'order-dependent':
				return !belowRace.has(node);
			case 'green-despite-failure':
				return path.states[node.index] !== 'skipped' || !wronglySkipped.has(node);
			default:
				return true;
		}
	});
}
