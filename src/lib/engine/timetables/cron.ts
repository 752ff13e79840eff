/**
 * Reads a cron expression in croniter's dialect, which is Airflow's. It differs from cron-parser's:
 * seconds come sixth and years seventh, ranges wrap, and `L5` and `15W` exist.
 */

/** A field's values in order, or null when it allows any. */
type Values = number[] | null;

export interface Cron {
	minutes: Values;
	hours: Values;
	/** May hold `LAST_DAY`. */
	days: Values;
	months: Values;
	weekdays: Values;
	seconds: Values;
	years: Values;
	/** `2#3` and `L5`: a weekday, and which of the month's it is. */
	nthWeekdays: { weekday: number; nth: number | 'last' }[];
	/** `15W`: the working day nearest to this one. */
	nearestWorkday: number | null;
}

/** Stands for `L`. No field has this value, and it sorts after every day. */
export const LAST_DAY = 99;

const PRESETS = new Map([
	['@hourly', '0 * * * *'],
	['@daily', '0 0 * * *'],
	['@midnight', '0 0 * * *'],
	['@weekly', '0 0 * * 0'],
	['@monthly', '0 0 1 * *'],
	['@yearly', '0 0 1 1 *'],
	['@annually', '0 0 1 1 *']
]);

/** `@quarterly` is Airflow's own preset, and so the only one that must be in lower case. */
export const withoutPreset = (expression: string): string =>
	expression === '@quarterly'
		? '0 0 1 */3 *'
		: (PRESETS.get(expression.toLowerCase()) ?? expression);

interface Field {
	name: string;
	min: number;
	max: number;
	words?: string[];
	/** A number outside the range, and what it stands for. */
	alias?: [number, number];
}

const MONTH_NAMES = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAY_NAMES = 'sun mon tue wed thu fri sat'.split(' ');

const fieldsOf = (columns: number): Field[] => [
	{ name: 'minute', min: 0, max: 59 },
	{ name: 'hour', min: 0, max: 23 },
	{ name: 'day', min: 1, max: 31, alias: columns === 6 ? [0, 1] : undefined },
	{ name: 'month', min: 1, max: 12, words: MONTH_NAMES },
	{
		name: 'weekday',
		min: 0,
		max: 6,
		words: WEEKDAY_NAMES,
		alias: columns === 5 ? [7, 0] : undefined
	},
	{ name: 'second', min: 0, max: 59 },
	{ name: 'year', min: 1970, max: 2099 }
];

class CronError extends Error {}
/** Its message goes on from "[expression] is not acceptable". */
class FieldError extends Error {}

export function range(from: number, to: number, step = 1): number[] {
	const length = Math.max(0, Math.floor((to - from) / step) + 1);
	return Array.from({ length }, (_, index) => from + index * step);
}

function readValue(text: string, { name, min, max, words = [], alias }: Field): number {
	if (words.includes(text)) return min + words.indexOf(text);
	if (!/^\d+$/.test(text)) throw new FieldError(`: "${text}" is no ${name}`);
	const value = Number(text) === alias?.[0] ? alias[1] : Number(text);
	if (value >= min && value <= max) return value;
	throw new FieldError(`, out of range: the ${name} is ${text}, and must be ${min} to ${max}`);
}

function wrappedRange(low: number, high: number, step: number, { min, max }: Field): number[] {
	const head = range(low, max, step);
	const last = head[head.length - 1];
	const skipped = last + step > max + 1 ? step - (max - last) : 0;
	return [...head, ...range(min + skipped, high, step)];
}

function readItem(item: string, field: Field): number[] {
	const { name, min, max } = field;
	if (item === '*') return range(min, max);
	if (name === 'day' && item === 'l') return [LAST_DAY];
	const [, from, to, every] = /^([^-/]+)(?:-([^-/]+))?(?:\/(\d+))?$/.exec(item) ?? [];
	if (!from || !(to || every)) return [readValue(item, field)];
	const step = Number(every ?? 1);
	if (step === 0) throw new FieldError(`: the ${name} has a step of 0`);
	const low = from === '*' && !to ? min : readValue(from, field);
	const high = !to || (name === 'day' && to === 'l') ? max : readValue(to, field);
	// To croniter, a range that ends where it begins goes all the way round.
	if (low === high) return range(min, max, step);
	return low < high ? range(low, high, step) : wrappedRange(low, high, step, field);
}

function readNthWeekdays(item: string, field: Field): Cron['nthWeekdays'] {
	const [, last] = /^l(\d+)$/.exec(item) ?? [];
	if (last) return [{ weekday: readValue(last, field), nth: 'last' }];
	const [, weekdays, nth] = /^(\w+|[a-z]{3}-[a-z]{3})#(\d+)$/.exec(item) ?? [];
	if (!weekdays) return [];
	if (Number(nth) < 1 || Number(nth) > 5) throw new FieldError(`: "#${nth}" must be #1 to #5`);
	return readItem(weekdays, field).map((weekday) => ({ weekday, nth: Number(nth) }));
}

function readColumns(written: string[]): Cron {
	const fields = fieldsOf(written.length);
	const columns = written.map((text, at) => (text === '?' && (at === 2 || at === 4) ? '*' : text));
	const read = (at: number, items = columns[at].split(',')): Values => {
		const values = [...new Set(items.flatMap((item) => readItem(item, fields[at])))];
		const complete = values.length >= fields[at].max - fields[at].min + 1;
		// Every day spelt out still counts as a restriction while the other day field has one.
		const other = at === 2 ? written[4] : at === 4 ? written[2] : '*';
		const any = items.includes('*') || (complete && other.includes('*'));
		return any ? null : values.sort((a, b) => a - b);
	};

	const workday = /^(?:(\d+)w|w(\d+))$/.exec(columns[2]);
	const weekdayItems = columns[4].split(',');
	const nths = weekdayItems.map((item) => readNthWeekdays(item, fields[4]));
	const nthWeekdays = nths.flat();
	const plainItems = weekdayItems.filter((_, at) => nths[at].length === 0);
	const weekdays = read(4, plainItems);
	const unnumbered = (day: number): boolean => !nthWeekdays.some(({ weekday }) => weekday === day);
	if (nthWeekdays.length > 0 && weekdays?.some(unnumbered)) {
		throw new FieldError(': plain weekdays cannot be mixed with "#" or "L" ones');
	}
	return {
		minutes: read(0),
		hours: read(1),
		days: workday ? null : read(2),
		months: read(3),
		weekdays,
		seconds: columns.length > 5 ? read(5) : [0],
		years: columns.length > 6 ? read(6) : null,
		nthWeekdays,
		nearestWorkday: workday && readValue(workday[1] ?? workday[2], fields[2])
	};
}

export function readCron(expression: string): Cron {
	const columns = withoutPreset(expression).toLowerCase().trim().split(/\s+/);
	if (columns.length < 5 || columns.length > 7) {
		throw new CronError('Exactly 5, 6 or 7 columns has to be specified for iterator expression.');
	}
	try {
		return readColumns(columns);
	} catch (error) {
		if (!(error instanceof FieldError)) throw error;
		throw new CronError(`[${expression}] is not acceptable${error.message}`);
	}
}

/** Why Airflow would refuse this expression or preset, starting with its own words; else null. */
export function cronProblem(expression: string): string | null {
	try {
		readCron(expression);
		return null;
	} catch (error) {
		if (error instanceof CronError) return error.message;
		throw error;
	}
}

/** Values, and a numbered weekday, in the dialect of cron-parser and cronstrue. */
export const listColumn = (values: Values): string =>
	values?.map((value) => (value === LAST_DAY ? 'L' : value)).join() ?? '*';

export const nthWeekdayColumn = ({ weekday, nth }: Cron['nthWeekdays'][number]): string =>
	nth === 'last' ? `${weekday}L` : `${weekday}#${nth}`;
