/** The days on which a cron fires, counted from 1970. cron-parser walks the calendar. */
import { CronExpressionParser } from 'cron-parser';
import { LAST_DAY, listColumn, nthWeekdayColumn, type Cron } from './cron';

export type Direction = 1 | -1;
/** The nearest firing day in a direction, not counting `day` itself; null if there is none. */
export type DaySearch = (day: number, direction: Direction) => number | null;

const DAY_MILLIS = 86_400_000;
/** Where croniter gives up. */
const SEARCH_DAYS = 50 * 366;

const dateOf = (day: number): Date => new Date(day * DAY_MILLIS);

const lastDayOf = (date: Date): number =>
	new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0)).getUTCDate();

/** cron-parser is slow, and every edit asks the same questions again. */
const answers = new Map<string, number | null>();
const MOST_ANSWERS = 20_000;

function walkCalendar(expression: string, day: number, direction: Direction): number | null {
	try {
		const currentDate = direction > 0 ? (day + 1) * DAY_MILLIS - 1000 : day * DAY_MILLIS;
		const cron = CronExpressionParser.parse(expression, {
			currentDate: new Date(currentDate),
			tz: 'UTC'
		});
		return Math.floor((direction > 0 ? cron.next() : cron.prev()).getTime() / DAY_MILLIS);
	} catch {
		// The columns are well formed, so the day does not exist: 30 February, say.
		return null;
	}
}

function calendarSearch(days: string, months: string, weekdays: string): DaySearch {
	// Each direction asks for the first second that it meets in a day, so no hours are walked.
	const expressions = {
		1: `0 0 0 ${days} ${months} ${weekdays}`,
		[-1]: `59 59 23 ${days} ${months} ${weekdays}`
	};
	return (day, direction) => {
		const question = `${expressions[direction]} ${day}`;
		if (!answers.has(question)) {
			if (answers.size >= MOST_ANSWERS) answers.clear();
			answers.set(question, walkCalendar(expressions[direction], day, direction));
		}
		return answers.get(question) ?? null;
	};
}

function only(search: DaySearch, accepts: (date: Date) => boolean): DaySearch {
	return (from, direction) => {
		let day = search(from, direction);
		while (day !== null && !accepts(dateOf(day))) {
			day = Math.abs(day - from) > SEARCH_DAYS ? null : search(day, direction);
		}
		return day;
	};
}

/** As in croniter, one alternative that never comes spoils them all. */
function nearestOf(searches: DaySearch[]): DaySearch {
	return (from, direction) => {
		const days = searches.map((search) => search(from, direction));
		if (!days.every((day) => day !== null)) return null;
		return direction > 0 ? Math.min(...days) : Math.max(...days);
	};
}

function isNearestWorkday(date: Date, wanted: number): boolean {
	const last = lastDayOf(date);
	const day = Math.min(wanted, last);
	const weekday = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth(), day)).getUTCDay();
	const fromSaturday = day > 1 ? -1 : 2;
	const fromSunday = day < last ? 1 : -2;
	return (
		date.getUTCDate() === day + (weekday === 6 ? fromSaturday : weekday === 0 ? fromSunday : 0)
	);
}

function searchInAnyYear({
	days,
	weekdays,
	nthWeekdays,
	nearestWorkday,
	...cron
}: Cron): DaySearch {
	const months = listColumn(cron.months);
	// In croniter, `W`, `#` and `L5` overrule the other day column instead of adding to it. Yet it
	// also looks for a day that matches both, and fails if there is none.
	const numbered = nthWeekdays.map((nth) => calendarSearch('*', months, nthWeekdayColumn(nth)));
	if (nearestWorkday !== null) {
		const workdays = numbered.length > 0 ? nearestOf(numbered) : calendarSearch('*', months, '1-5');
		const nearest = only(workdays, (date) => isNearestWorkday(date, nearestWorkday));
		if (!weekdays?.length) return nearest;
		return nearestOf([nearest, only(nearest, (date) => weekdays.includes(date.getUTCDay()))]);
	}
	if (numbered.length > 0) {
		const nth = nearestOf(numbered);
		if (!days) return nth;
		const isListed = (date: Date): boolean =>
			days.includes(date.getUTCDate()) ||
			(days.includes(LAST_DAY) && date.getUTCDate() === lastDayOf(date));
		return nearestOf([nth, only(nth, isListed)]);
	}
	const byDate = calendarSearch(listColumn(days), months, '*');
	const byWeekday = calendarSearch('*', months, listColumn(weekdays));
	if (days && weekdays) return nearestOf([byDate, byWeekday]);
	if (days) return byDate;
	return weekdays || cron.months ? byWeekday : (day, direction) => day + direction;
}

function inYears(search: DaySearch, years: number[]): DaySearch {
	return (from, direction) => {
		for (const year of direction > 0 ? years : [...years].reverse()) {
			const before = Date.UTC(year, 0, 0) / DAY_MILLIS;
			const after = Date.UTC(year + 1, 0, 1) / DAY_MILLIS;
			const day = search(direction > 0 ? Math.max(from, before) : Math.min(from, after), direction);
			if (day === null || (day > before && day < after)) return day;
		}
		return null;
	};
}

export function cronDays(cron: Cron): DaySearch {
	const anyYear = searchInAnyYear(cron);
	const search = cron.years ? inYears(anyYear, cron.years) : anyYear;
	const known = { 1: new Map<number, number | null>(), [-1]: new Map<number, number | null>() };
	return (day, direction) => {
		const found = known[direction];
		if (!found.has(day)) found.set(day, search(day, direction));
		return found.get(day) ?? null;
	};
}
