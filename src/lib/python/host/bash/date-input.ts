/** What GNU `date -d` reads, such as `"{{ ds }} -1 day"`. */
import { DateTime, FixedOffsetZone } from 'luxon';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ');
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]*`;
const DAYS = [
	/^(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)(?:t(?=\d)|\b)/,
	/^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?:t(?=\d)|\b)/,
	/^(?<month>\d\d?)\/(?<day>\d\d?)\/(?<year>\d{4})/,
	new RegExp(String.raw`^${MONTH} +(?<day>\d\d?),? +(?<year>\d{4})`),
	new RegExp(String.raw`^(?<day>\d\d?)[- ]?${MONTH}[- ]?(?<year>\d{4})`)
];
const WEEKDAY = new RegExp(`^(?:(last|next|this)[- ]+)?(${WEEKDAYS.join('|')})(?!th)[a-z]*,?`);
const COMPACT_TIME = /^(\d\d)(\d\d)$/;
/** A signed number after a time is its zone, even in `10:00 -1 day`. */
const TIME = /^(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)?(?: *(?:(z|utc)\b|([+-]) *(\d\d?):?(\d\d)?))?/;
const RELATIVE =
	/^(?:([+-]?) *(\d+)|(last|next))? *(year|month|week|day|hour|min(?:ute)?|sec(?:ond)?)s?\b( +ago)?/;
const NAMED = /^(yesterday|today|now|tomorrow|utc|gmt)\b/;
const UNITS: Record<string, string> = { min: 'minute', sec: 'second' };

function shifted(date: DateTime, amount: number, unit: string): DateTime {
	if (unit !== 'month' && unit !== 'year') return date.plus({ [UNITS[unit] ?? unit]: amount });
	// The 31st overflows into the next month, where luxon would stop at the month's end.
	return date
		.set({ day: 1 })
		.plus({ [unit]: amount })
		.plus({ days: date.day - 1 });
}

function onWeekday(date: DateTime, name: string, which?: string): DateTime {
	const ahead = (WEEKDAYS.indexOf(name) + 8 - date.weekday) % 7;
	return date.plus({ days: which === 'last' ? ahead - 7 : ahead || (which === 'next' ? 7 : 0) });
}

/** Null if it is beyond us. A date that does not exist is an invalid `DateTime`. */
export function readDate(text: string, zone: string): DateTime | null {
	if (/^@-?\d+(\.\d+)?$/.test(text)) return DateTime.fromSeconds(Number(text.slice(1)), { zone });
	const shifts: [number, string][] = [];
	let [day, time, weekday]: (RegExpExecArray | null)[] = [null, null, null];
	let isUtc = false;
	for (let rest = text.trim().toLowerCase(); rest;) {
		let found: RegExpExecArray | null;
		if ((found = DAYS.find((one) => one.test(rest))?.exec(rest) ?? null)) day = found;
		else if ((found = TIME.exec(rest) ?? COMPACT_TIME.exec(rest))) time = found;
		else if ((found = WEEKDAY.exec(rest))) weekday = found;
		else if ((found = NAMED.exec(rest))) {
			isUtc ||= /utc|gmt/.test(found[1]);
			shifts.push([Number(found[1] === 'tomorrow') - Number(found[1] === 'yesterday'), 'day']);
		} else if ((found = RELATIVE.exec(rest))) {
			const [, sign, count = 1, word, unit, ago] = found;
			const isPast = (sign === '-' || word === 'last') !== Boolean(ago);
			shifts.push([Number(count) * (isPast ? -1 : 1), unit]);
		} else return null;
		rest = rest.slice(found[0].length).trim();
	}
	const [, hour = 0, minute = 0, second = 0, fraction = 0, utc, sign, hours = 0, minutes = 0] =
		time ?? [];
	const offset = (Number(hours) * 60 + Number(minutes)) * (sign === '-' ? -1 : 1);
	const given = { zone: isUtc || utc || sign ? FixedOffsetZone.instance(offset) : zone };
	let date: DateTime = DateTime.fromMillis(Date.now(), given);
	// With nothing to read, it is today's midnight.
	if (day || time || weekday || shifts.length === 0) {
		const { year = date.year, month = date.month, day: nth = date.day } = day?.groups ?? {};
		const calendar = { year: +year, month: MONTHS.indexOf(String(month)) + 1 || +month, day: +nth };
		const clock = { hour: +hour, minute: +minute, second: +second };
		const millisecond = Math.floor(+fraction * 1000);
		date = DateTime.fromObject({ ...calendar, ...clock, millisecond }, given);
	}
	if (!date.isValid) return date;
	if (weekday && !day) date = onWeekday(date, weekday[2], weekday[1]);
	return shifts.reduce((moved, shift) => shifted(moved, ...shift), date).setZone(zone);
}
