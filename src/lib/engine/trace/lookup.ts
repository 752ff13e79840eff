/** Reads a trace as it stood at one point. `seq` is a cursor: changes up to and including it count. */
import type { DagSpec, Folder } from '../contracts/spec';
import type { InstanceTrace, RunTrace, TaskChange, Trace } from '../contracts/trace';
import type { TaskState } from '../contracts/vocabulary';

export const END = Number.POSITIVE_INFINITY;

/** How many leading items pass a test that holds for a prefix of the list. */
export function countWhile<Item>(items: ArrayLike<Item>, test: (item: Item) => boolean): number {
	let low = 0;
	let high = items.length;
	while (low < high) {
		const middle = (low + high) >>> 1;
		if (test(items[middle])) low = middle + 1;
		else high = middle;
	}
	return low;
}

/** The latest entry of a history; undefined before its subject exists. */
export function changeAt<Change extends { seq: number }>(
	history: readonly Change[],
	seq = END
): Change | undefined {
	return history[countWhile(history, (change) => change.seq <= seq) - 1];
}

export const stateAt = (instance: InstanceTrace, seq = END): TaskState =>
	changeAt(instance.history, seq)?.state ?? 'none';

export const folderAt = (trace: Trace, seq = END): Folder =>
	(changeAt(trace.folders, seq) ?? trace.folders[0]).folder;

/** The DAG as deployed at `seq`, or else in the last folder that has it. */
export function dagAt(trace: Trace, id: string, seq = END): DagSpec | undefined {
	const find = (folder: Folder): DagSpec | undefined => folder.dags.find((dag) => dag.id === id);
	return (
		find(folderAt(trace, seq)) ?? trace.folders.map(({ folder }) => find(folder)).findLast(Boolean)
	);
}

/** Indexes into `trace.runs`, by logical date; runs with none come last, oldest first. */
export function runsOf(trace: Trace, dag: string): number[] {
	const date = (run: number): number => trace.runs[run].logicalDate ?? Number.MAX_VALUE;
	return trace.runs
		.flatMap((run, index) => (run.dag === dag ? [index] : []))
		.sort((a, b) => date(a) - date(b));
}

const instancesByTask = new WeakMap<RunTrace, Map<string, number[]>>();

/** Indexes into `run.instances` of a task's instances that exist at `seq`, by map index. */
export function instancesOf(run: RunTrace, task: string, seq = END): number[] {
	let byTask = instancesByTask.get(run);
	if (!byTask) {
		byTask = new Map();
		for (const [index, instance] of run.instances.entries()) {
			if (!byTask.get(instance.task)?.push(index)) byTask.set(instance.task, [index]);
		}
		instancesByTask.set(run, byTask);
	}
	return (byTask.get(task) ?? []).filter((index) => run.instances[index].history[0].seq <= seq);
}

export interface Parent {
	/** An index into the run's `instances`. */
	instance: number;
	state: TaskState;
}

/**
 * The parents that a trigger rule saw when it made `change`. Pass `seq` to see them later, as for
 * a task that is still waiting.
 */
export function parentsOf(
	trace: Trace,
	run: RunTrace,
	instance: InstanceTrace,
	change: TaskChange,
	seq = change.seq
): Parent[] {
	const rule = change.reason.kind === 'rule' ? change.reason : undefined;
	const task = dagAt(trace, run.dag, seq)?.tasks.find(({ id }) => id === instance.task);
	return (rule?.setups ?? task?.upstream ?? []).flatMap((parent) => {
		const [, from, to] = rule?.ranges?.find(([id]) => id === parent) ?? [parent, 0, END];
		return instancesOf(run, parent, seq)
			.filter((index) => {
				const { mapIndex } = run.instances[index];
				return mapIndex < 0 || (mapIndex >= from && mapIndex < to);
			})
			.map((index) => ({ instance: index, state: stateAt(run.instances[index], seq) }));
	});
}

/** Key to JSON text. */
export function xcomsAt(instance: InstanceTrace, seq = END): Map<string, string> {
	const xcoms = new Map<string, string>();
	for (const write of instance.xcoms) {
		if (write.seq > seq) break;
		if (write.value === null) xcoms.delete(write.key);
		else xcoms.set(write.key, write.value);
	}
	return xcoms;
}

/** `load`, or `load[2]` for a mapped instance. */
export const instanceName = ({
	task,
	mapIndex
}: Pick<InstanceTrace, 'task' | 'mapIndex'>): string =>
	mapIndex < 0 ? task : `${task}[${mapIndex}]`;
