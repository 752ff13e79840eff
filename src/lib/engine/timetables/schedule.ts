import type { DagSpec } from '../contracts/spec';
import type { Instant } from '../contracts/vocabulary';
import type { DataInterval, RunInfo } from './timetable';

/** Airflow's `TimeRestriction`. */
export interface Restriction {
	earliest: Instant | null;
	latest: Instant | null;
	catchup: boolean;
}

/** One of Airflow's timetable classes, not yet bound to a DAG's dates. */
export interface Schedule {
	next(last: DataInterval | null, restriction: Restriction, now: Instant): RunInfo | null;
	manualInterval(runAfter: Instant): DataInterval;
	logicalDateAtOrBefore(date: Instant, restriction: Restriction): Instant | null;
}

export const runOver = (start: Instant, end: Instant): RunInfo => ({
	runAfter: end,
	interval: { start, end }
});

export const isTooLate = (date: Instant, { latest }: Restriction): boolean =>
	latest !== null && date > latest;

export function restrictionOf({ startDate, endDate, tasks, catchup }: DagSpec): Restriction {
	const starts = [startDate, ...tasks.map((task) => task.startDate)].filter(
		(date) => date !== null
	);
	const ends = [endDate, ...tasks.map((task) => task.endDate)].filter((date) => date !== null);
	const everyTaskEnds = tasks.every((task) => task.endDate !== null);
	return {
		earliest: starts.length > 0 ? Math.min(...starts) : null,
		latest: everyTaskEnds && ends.length > 0 ? Math.max(...ends) : endDate,
		catchup
	};
}
