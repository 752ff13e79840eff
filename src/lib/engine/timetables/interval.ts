/** Timetables whose run covers the time between two ticks, and is due at the second. */
import type { Instant } from '../contracts/vocabulary';
import { DAY, SECOND } from '../time';
import { isTooLate, runOver, type Schedule } from './schedule';
import { deltaTickAtOrBefore, deltaTicks, type Delta, type Ticks } from './ticks';

/** `latestStart` is where the newest complete interval begins: all that runs without catchup. */
function intervals(
	ticks: Ticks,
	latestStart: (now: Instant) => Instant
): Omit<Schedule, 'logicalDateAtOrBefore'> {
	return {
		next(last, restriction, now) {
			const { earliest, catchup } = restriction;
			const candidates = [
				...(earliest === null ? [] : [ticks.atOrAfter(earliest)]),
				...(catchup ? [] : [latestStart(now)]),
				...(last ? [ticks.atOrBefore(last.end)] : [])
			];
			if (candidates.length === 0) return null;
			const start = Math.max(...candidates);
			return isTooLate(start, restriction) ? null : runOver(start, ticks.after(start));
		},
		manualInterval(runAfter) {
			const end = ticks.atOrBefore(runAfter);
			return { start: ticks.before(end), end };
		}
	};
}

export function cronIntervals(ticks: Ticks): Schedule {
	const latestStart = (now: Instant): Instant => {
		const previous = ticks.before(now);
		return ticks.after(previous) === now ? previous : ticks.before(previous);
	};
	return { ...intervals(ticks, latestStart), logicalDateAtOrBefore: ticks.atOrBefore };
}

export function deltaIntervals(delta: Delta): Schedule {
	const ticks = deltaTicks(delta);
	// Without catchup, Airflow rounds the clock down to a multiple of this since 1970.
	const days = Math.trunc(delta.months / 12) * 365 + (delta.months % 12) * 30;
	const length = days * DAY + Math.round(delta.seconds * SECOND);
	return {
		...intervals(ticks, (now) => ticks.before(now - (((now % length) + length) % length))),
		logicalDateAtOrBefore: (date, { earliest, catchup }) =>
			catchup && earliest !== null ? deltaTickAtOrBefore(date, delta, earliest) : null
	};
}
