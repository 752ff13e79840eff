import type { Runtime } from '../../engine/contracts/runtime';
import type { DagSpec } from '../../engine/contracts/spec';
import type { Trace } from '../../engine/contracts/trace';
import { relativesOf, type DagGraph, type TaskNode } from '../../engine/graph/dag-graph';
import type { Scenario } from '../../scenario/schema';
import { racesIn, type Races } from './races';
import { possibleResults, type Result } from './results';
import { RunModel } from './run-model';

/** All that can happen in one run of a DAG. */
export interface Space extends Races {
	model: RunModel;
	graph: DagGraph;
	/** By `TaskNode.index`. */
	results: Result[][];
}

export interface Evidence {
	base: Pick<Scenario, 'airflow' | 'files'>;
	runtime: Runtime;
	observed: Trace[];
}

export function spaceOf(dag: DagSpec, { base, runtime, observed }: Evidence): Space {
	const model = new RunModel(dag, base.airflow, runtime);
	const { graph } = model;
	const results = possibleResults(graph, observed, base.files);
	return { model, graph, results, ...racesIn(graph, results) };
}

/**
 * The DAG with only what can affect these tasks left to search. The rest become Empty tasks, since
 * they still say what a branch can choose and how far a setup reaches.
 */
export function above({ spec }: DagGraph, nodes: TaskNode[]): DagSpec {
	if (spec.failFast) return spec;
	const kept = new Set([...nodes, ...relativesOf(nodes, 'parents')].map(({ id }) => id));
	const inert = { role: 'empty', triggerRule: 'all_done', maySkip: false, sensor: null } as const;
	return {
		...spec,
		tasks: spec.tasks.map((task) => (kept.has(task.id) ? task : { ...task, ...inert }))
	};
}
