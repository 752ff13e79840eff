/** Pairs one DAG's runs across the releases, and compares their dates and states. */
import type { RunTrace, Trace } from '../../engine/contracts/trace';
import { changeAt, dagAt, instanceName, stateAt } from '../../engine/trace/lookup';
import { RELEASES } from '../../releases/names';
import type { Release } from '../../releases/names';
import { DIFFERENCES } from '../catalogue/releases';
import { explainDag } from '../dag';
import { withAside } from '../explanation';
import type { ExplainOptions } from '../explanation';
import { say } from '../phrase';
import type { Phrase } from '../phrase';
import { explainDate, explainRun, explainTiming } from '../run';
import { Scene } from '../scene';
import { explainTask } from '../task';
import { differs, firstOfEach, onBoth } from './difference';
import type { Difference, OnBoth, Side } from './difference';

interface Comparison {
	traces: OnBoth<Trace>;
	dag: string;
	options: ExplainOptions;
}

/** Indexes into each trace's `runs`. */
type Pair = OnBoth<number>;

/** Logical dates may differ between releases, so a run is known by the occasion that made it. */
function byOccasion({ runs }: Trace, dag: string): Map<string, number> {
	const keyed = new Map<string, number>();
	const counts = new Map<string, number>();
	for (const [index, { origin, runAfter, logicalDate, ...run }] of runs.entries()) {
		if (run.dag !== dag) continue;
		let occasion: string = origin.kind;
		if (origin.kind === 'schedule') occasion += runAfter;
		else if (origin.kind === 'backfill') occasion += logicalDate;
		else if (origin.kind === 'trigger') occasion += origin.action;
		counts.set(occasion, (counts.get(occasion) ?? 0) + 1);
		keyed.set(`${occasion}#${counts.get(occasion)}`, index);
	}
	return keyed;
}

const runOf = ({ traces }: Comparison, pair: Pair, release: Release): RunTrace =>
	traces[release].runs[pair[release]];

const viewOf = ({ dag, runId }: RunTrace): Side['view'] => ({ dag, run: runId });

const specsDiffer = ({ traces, dag }: Comparison, field: 'catchup' | 'timetable'): boolean =>
	differs((release) => dagAt(traces[release], dag)?.[field]);

function unpairedRuns(
	comparison: Comparison,
	all: OnBoth<number>,
	lone: OnBoth<number[]>
): Difference {
	const { traces, dag, options } = comparison;
	const sides = onBoth((release): Side => {
		const trace = traces[release];
		const total = say(DIFFERENCES.runCount, { count: all[release] });
		const [first] = lone[release];
		if (first === undefined) {
			const why = all[release] === 0 ? explainDag(trace, dag, options).summary : null;
			return { phrase: withAside(total, why), view: { dag } };
		}
		const count = lone[release].length;
		const run = new Scene(trace, dag, options).run(first);
		const which = say(count === 1 ? DIFFERENCES.onlyHere : DIFFERENCES.onlyHereFirst, {
			run,
			count
		});
		return {
			phrase: withAside(withAside(total, which), explainTiming(trace, first, options)),
			view: viewOf(trace.runs[first])
		};
	});
	const scheduled = RELEASES.flatMap((release) =>
		lone[release].map((run) => traces[release].runs[run].origin)
	).filter((origin) => origin.kind === 'schedule');
	let reason: Phrase | undefined;
	if (specsDiffer(comparison, 'catchup') && scheduled.some(({ late }) => late === 'catchup')) {
		reason = say(DIFFERENCES.why.catchup);
	} else if (specsDiffer(comparison, 'timetable') && scheduled.length > 0) {
		reason = say(DIFFERENCES.why.intervals);
	}
	return { area: 'runs', title: say(DIFFERENCES.runs, { dag }), sides, reason };
}

function compareDates(comparison: Comparison, pairs: Pair[]): Difference[] {
	const { traces, dag, options } = comparison;
	const datesDiffer = (pair: Pair): boolean =>
		differs((release) => {
			const { logicalDate, intervalStart, intervalEnd } = runOf(comparison, pair, release);
			return [logicalDate, intervalStart, intervalEnd];
		});
	const why = (pair: Pair): keyof typeof DIFFERENCES.why => {
		const runs = RELEASES.map((release) => runOf(comparison, pair, release));
		if (runs.some(({ logicalDate }) => logicalDate === null)) return 'undated';
		return specsDiffer(comparison, 'timetable') ? 'intervals' : 'clock';
	};
	const dates = firstOfEach(pairs.filter(datesDiffer), why).map(([pair, count]): Difference => {
		const sides = onBoth((release) => ({
			phrase: explainDate(traces[release], pair[release], options),
			view: viewOf(runOf(comparison, pair, release))
		}));
		const reason = say(DIFFERENCES.why[why(pair)]);
		return { area: 'dates', title: say(DIFFERENCES.dates, { dag, count }), sides, reason };
	});
	const renamed = pairs.find(
		(pair) => !datesDiffer(pair) && differs((release) => runOf(comparison, pair, release).runId)
	);
	if (!renamed) return dates;
	const sides = onBoth((release) => {
		const run = runOf(comparison, renamed, release);
		return { phrase: say(DIFFERENCES.runId, { id: run.runId }), view: viewOf(run) };
	});
	const title = say(DIFFERENCES.runIds, { dag });
	return [...dates, { area: 'runs', title, sides, reason: say(DIFFERENCES.why.ids) }];
}

function compareRunStates(comparison: Comparison, pairs: Pair[]): Difference[] {
	const { traces, dag, options } = comparison;
	const states = (pair: Pair): OnBoth<Side['state']> =>
		onBoth((release) => changeAt(runOf(comparison, pair, release).history)?.state);
	const apart = pairs.filter((pair) => differs((release) => states(pair)[release]));
	return firstOfEach(apart, states).map(([pair, count]) => ({
		area: 'states',
		title: say(DIFFERENCES.runState, { dag, count }),
		sides: onBoth((release) => ({
			state: states(pair)[release],
			phrase: explainRun(traces[release], pair[release], options).summary,
			view: viewOf(runOf(comparison, pair, release))
		}))
	}));
}

function compareTaskStates(comparison: Comparison, pairs: Pair[]): Difference[] {
	const { traces, dag, options } = comparison;
	const apart = pairs.flatMap((pair) => {
		const runs = onBoth((release) => runOf(comparison, pair, release));
		const byName = onBoth(
			(release) => new Map(runs[release].instances.map((each, at) => [instanceName(each), at]))
		);
		const names = new Set(RELEASES.flatMap((release) => [...byName[release].keys()]));
		return [...names].flatMap((name) => {
			const indexes = onBoth((release) => byName[release].get(name));
			const states = onBoth((release) => {
				const index = indexes[release];
				return index === undefined ? undefined : stateAt(runs[release].instances[index]);
			});
			return differs((release) => states[release]) ? [{ pair, runs, name, indexes, states }] : [];
		});
	});
	return firstOfEach(apart, ({ name, states }) => [name, states]).map(([found, count]) => ({
		area: 'states',
		title: say(DIFFERENCES.taskState, { dag, task: found.name, count }),
		sides: onBoth((release): Side => {
			const [run, instance] = [found.runs[release], found.indexes[release]];
			if (instance === undefined) return { phrase: say(DIFFERENCES.noInstance), view: viewOf(run) };
			const ref = { run: found.pair[release], instance };
			const { summary, advice } = explainTask(traces[release], ref, options);
			const { task, mapIndex } = run.instances[instance];
			return {
				state: found.states[release],
				phrase: withAside(summary, advice),
				view: { ...viewOf(run), task, ...(mapIndex >= 0 && { mapIndex }) }
			};
		})
	}));
}

export function compareRuns(
	traces: OnBoth<Trace>,
	dag: string,
	options: ExplainOptions
): Difference[] {
	const comparison = { traces, dag, options };
	const keyed = onBoth((release) => byOccasion(traces[release], dag));
	const paired = (key: string): boolean => RELEASES.every((release) => keyed[release].has(key));
	const pairs = [...keyed[RELEASES[0]].keys()]
		.filter(paired)
		.map((key) => onBoth((release) => keyed[release].get(key)!));
	const lone = onBoth((release) =>
		[...keyed[release]].flatMap(([key, run]) => (paired(key) ? [] : [run]))
	);
	const totals = onBoth((release) => keyed[release].size);
	const anyLone = RELEASES.some((release) => lone[release].length > 0);
	return [
		...(anyLone ? [unpairedRuns(comparison, totals, lone)] : []),
		...compareDates(comparison, pairs),
		...compareTaskStates(comparison, pairs),
		...compareRunStates(comparison, pairs)
	];
}
