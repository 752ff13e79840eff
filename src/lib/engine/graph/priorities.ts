import { perGraph, type DagGraph, type TaskNode } from './dag-graph';

function countBits(word: number): number {
	const pairs = word - ((word >>> 1) & 0x55555555);
	const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
	return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Each task's weight plus that of all its relatives. Bit sets keep 5,000 tasks to milliseconds. */
function sumWeights(graph: DagGraph, direction: 'parents' | 'children'): number[] {
	const words = Math.ceil(graph.nodes.length / 32);
	const bits = new Uint32Array(words * graph.nodes.length);
	const unusual = graph.nodes.filter(({ spec }) => spec.priorityWeight !== 1);
	const sums = graph.nodes.map(() => 0);
	const order = direction === 'parents' ? graph.topological : graph.topological.toReversed();
	for (const node of order) {
		const row = node.index * words;
		bits[row + (node.index >>> 5)] = 1 << node.index;
		for (const { index } of node[direction]) {
			for (let word = 0; word < words; word++) bits[row + word] |= bits[index * words + word];
		}
		for (let word = 0; word < words; word++) sums[node.index] += countBits(bits[row + word]);
		for (const { index, spec } of unusual) {
			if (bits[row + (index >>> 5)] & (1 << index)) sums[node.index] += spec.priorityWeight - 1;
		}
	}
	return sums;
}

const withDownstream = perGraph((graph) => sumWeights(graph, 'children'));
const withUpstream = perGraph((graph) => sumWeights(graph, 'parents'));

/** Airflow's `priority_weight_total`. */
export function priorityOf(graph: DagGraph, { spec, index }: TaskNode): number {
	if (spec.weightRule === 'absolute') return spec.priorityWeight;
	return (spec.weightRule === 'upstream' ? withUpstream : withDownstream)(graph)[index];
}
