/** A DAG's schedule, for people. */
import cronstrue from 'cronstrue';
import type { Behaviour } from '../../releases';
import type { AssetCondition, DagSpec, TimetableSpec } from '../contracts/spec';
import type { Instant } from '../contracts/vocabulary';
import { LAST_DAY, listColumn, nthWeekdayColumn, readCron, withoutPreset, type Cron } from './cron';
import { timetableOf } from './index';
import { runsFrom, take, upcomingRuns } from './runs';
import type { Delta } from './ticks';
import type { RunInfo } from './timetable';

const lowerFirst = (text: string): string => text[0].toLowerCase() + text.slice(1);
const counted = (count: number, unit: string): string =>
	`${count} ${unit}${count === 1 ? '' : 's'}`;

/** cronstrue reads a plain step as croniter does. Anything else is spelt out from its values. */
function column(values: number[] | null, written = ''): string {
	if (!values) return '*';
	if (/^\*\/\d+$/.test(written)) return written;
	const unbroken = values.length > 2 && values.every((value, at) => value === values[0] + at);
	if (unbroken && !values.includes(LAST_DAY)) return `${values[0]}-${values.at(-1)}`;
	return listColumn(values);
}

/** Pairs of day and weekday columns. A day fires when it matches any pair. */
function dayColumns({ days, weekdays, nthWeekdays, nearestWorkday }: Cron): [string, string][] {
	if (nearestWorkday !== null) return [[`${nearestWorkday}W`, '*']];
	if (nthWeekdays.length > 0) return nthWeekdays.map((nth) => ['*', nthWeekdayColumn(nth)]);
	if (!days || !weekdays) return [[column(days), column(weekdays)]];
	return [
		[column(days), '*'],
		['*', column(weekdays)]
	];
}

function describeCron(expression: string): string {
	const cron = readCron(expression);
	const [minute, hour, , , , second] = withoutPreset(expression).trim().split(/\s+/);
	const time = [
		column(cron.seconds, second),
		column(cron.minutes, minute),
		column(cron.hours, hour)
	];
	const phrases = dayColumns(cron).map(([days, weekdays]) => {
		const columns = [...time, days, column(cron.months), weekdays, column(cron.years)];
		const words = cronstrue.toString(columns.join(' '), { use24HourTimeFormat: true });
		const daily = columns.slice(3).every((text) => text === '*') && /^At \d\d:/.test(words);
		return lowerFirst(daily ? `${words} every day` : words);
	});
	return phrases.join(', and ');
}

function describeDelta({ months, seconds, day }: Delta): string {
	const amounts: [number, string][] = [
		[months, 'month'],
		[Math.trunc(seconds / 86_400), 'day'],
		[Math.trunc((seconds % 86_400) / 3600), 'hour'],
		[Math.trunc((seconds % 3600) / 60), 'minute'],
		[seconds % 60, 'second']
	];
	const parts = amounts
		.filter(([count]) => count !== 0)
		.map(([count, unit]) => counted(count, unit));
	const pace = `every ${parts.length === 1 ? parts[0].replace(/^1 /, '') : parts.join(' ')}`;
	return day ? `${pace}, on day ${day}` : pace;
}

function describeTimetable(spec: TimetableSpec): string {
	switch (spec.kind) {
		case 'none':
			return 'only when triggered';
		case 'once':
			return 'once';
		case 'continuous':
			return 'again as soon as each run ends';
		case 'cron-interval':
			return `${describeCron(spec.expression)} (${spec.timezone})`;
		case 'cron-trigger':
			return `${spec.expressions.map(describeCron).join(', and ')} (${spec.timezone})`;
		case 'delta-interval':
		case 'delta-trigger':
			return describeDelta(spec.delta);
		case 'events':
			return `on ${counted(spec.dates.length, 'listed date')}`;
		case 'unsupported':
			return `by the custom timetable ${spec.name}, which Windtunnel cannot run`;
	}
}

function describeAssets(condition: AssetCondition, nested = false): string {
	if ('name' in condition) return condition.name;
	const several = condition.of.length > 1;
	const parts = condition.of.map((part) => describeAssets(part, nested || several));
	const words = parts.join(condition.kind === 'all' ? ' and ' : ' or ');
	return nested && several ? `(${words})` : words;
}

/** "At 06:00, Monday through Friday (Asia/Seoul)". */
export function describeSchedule({ timetable, assets }: DagSpec): string {
	const phrases = assets && timetable.kind === 'none' ? [] : [describeTimetable(timetable)];
	if (assets) phrases.push(`after an update to ${describeAssets(assets)}`);
	const words = phrases.join(', and ');
	return words[0].toUpperCase() + words.slice(1);
}

/** The next runs to fall due after `now`, for a scheduler that has been running since `start`. */
export function nextRuns(
	dag: DagSpec,
	behaviour: Behaviour,
	start: Instant,
	now: Instant,
	count = 3
): RunInfo[] {
	if (dag.timetable.kind === 'continuous') return [];
	const timetable = timetableOf(dag, behaviour);
	// Where the schedule has a grid, jump along it: the backlog may be millions of runs long.
	const onGrid = timetable.logicalDateAtOrBefore(timetable.manualInterval(now).start);
	const first = timetable.next(null, start);
	if (!first) return [];
	const runs =
		onGrid !== null && first.runAfter <= now
			? runsFrom(dag, timetable, onGrid)
			: upcomingRuns(timetable, start);
	return take(dueAfter(runs, now), count);
}

function* dueAfter(runs: Iterable<RunInfo>, now: Instant): Generator<RunInfo> {
	for (const run of runs) if (run.runAfter > now) yield run;
}
