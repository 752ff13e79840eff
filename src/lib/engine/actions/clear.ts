import type { Deployment } from '../deployment/deployment';
import type { Instance } from '../deployment/instance';
import type { Run } from '../deployment/run';
import { awaitRetry } from '../attempts/delays';
import { clearScope } from '../graph/clear-scope';
import type { TaskNode } from '../graph/dag-graph';
import { findRun, findTask, refuse, type ActionOf } from './targets';

function reset(instance: Instance, action: number | null): void {
	const { behaviour } = instance.run.deployment;
	const reason = { kind: 'cleared', action } as const;
	instance.firstPoke = null;
	if (instance.state === 'running' && behaviour.clearedRunningTaskAwaitsRetry) {
		awaitRetry(instance);
		return instance.note(reason);
	}
	const redeployed = instance.run.dag.graph.find(instance.spec.id)?.spec ?? instance.spec;
	instance.maxTries = instance.tries + redeployed.retries;
	instance.set('none', reason);
	instance.reconsider();
}

/** Airflow's `clear_task_instances`: tries go on counting, and a finished run is queued again. */
export function clearInstances(instances: Instance[], action: number | null): void {
	for (const instance of instances) {
		if (!instance.deployed) continue;
		if (instance.run.finished) {
			instance.run.clearNumber++;
			instance.run.set('queued', { kind: 'cleared', action });
		}
		reset(instance, action);
	}
}

/** An index narrows only the task itself: even in a mapped group, its relatives are cleared whole. */
function instancesInScope(run: Run, task: TaskNode, action: ActionOf<'clear'>): Instance[] {
	const { mapIndex, upstream, downstream } = action;
	const widens = upstream || downstream || run.deployment.behaviour.loneClearTakesSetups;
	const scope = widens ? [...clearScope(run.dag.graph, task, action)] : [task];
	const ids = new Set(scope.map(({ id }) => id));
	const spared = (one: Instance): boolean =>
		mapIndex !== undefined && one.spec.id === task.id && one.mapIndex !== mapIndex;
	return run.instances.filter((one) => ids.has(one.spec.id) && !spared(one));
}

/** Adds what each `ExternalTaskMarker` points at, with everything below it. */
function followMarkers({ dags, behaviour }: Deployment, instances: Instance[]): Instance[] {
	const found = new Set(instances);
	for (const { spec, run } of behaviour.clearFollowsMarkers ? found : []) {
		if (spec.link?.how !== 'marks' || run.logicalDate === null) continue;
		const other = dags.get(spec.link.dag)?.runAt(run.logicalDate);
		for (const task of other?.graph.findAll(spec.link.tasks) ?? []) {
			for (const { id } of other ? clearScope(other.graph, task, { downstream: true }) : []) {
				for (const instance of other?.instancesOf(id) ?? []) found.add(instance);
			}
		}
	}
	return [...found];
}

export function clear(deployment: Deployment, action: ActionOf<'clear'>, index: number): void {
	const run = findRun(deployment, action);
	const { dag, logicalDate } = run;
	const task = action.task === undefined ? null : findTask(run, action.task);
	if (logicalDate === null && (action.past || action.future)) {
		refuse('A run with no logical date has no past or future runs to clear.');
	}
	const place = logicalDate === null ? null : dag.countBefore(logicalDate);
	const runs =
		place === null
			? [run]
			: dag.datedRuns.slice(action.past ? 0 : place, action.future ? undefined : place + 1);
	const instances = runs.flatMap((one) =>
		task ? instancesInScope(one, task, action) : one.instances
	);
	if (instances.length === 0) refuse('The run has no such task instance to clear.');
	clearInstances(followMarkers(deployment, instances), index);
}
