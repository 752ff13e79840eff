/** GNU `date`'s `+FORMAT`, in the C locale. */
import type { DateTime } from 'luxon';
import { SECOND } from '../../../engine/time';
import { abbreviationAt } from '../../../engine/timetables/zone';

const SHORTHANDS: Record<string, string> = {
	c: '%a %b %e %T %Y',
	D: '%m/%d/%y',
	F: '%Y-%m-%d',
	n: '\n',
	r: '%I:%M:%S %p',
	R: '%H:%M',
	t: '\t',
	T: '%H:%M:%S',
	x: '%D',
	X: '%T'
};
const LUXON_TOKENS: Record<string, string> = {
	a: 'ccc',
	A: 'cccc',
	b: 'LLL',
	B: 'LLLL',
	h: 'LLL',
	p: 'a',
	z: 'ZZZ',
	':z': 'ZZ'
};
const SPACE_PADDED = 'ekl';

/** Each with its usual width. */
function numbersOf(date: DateTime): Record<string, [number, number] | undefined> {
	const { year, day, hour, ordinal, weekday } = date;
	return {
		C: [Math.floor(year / 100), 2],
		d: [day, 2],
		e: [day, 2],
		g: [date.weekYear % 100, 2],
		G: [date.weekYear, 4],
		H: [hour, 2],
		I: [hour % 12 || 12, 2],
		j: [ordinal, 3],
		k: [hour, 2],
		l: [hour % 12 || 12, 2],
		m: [date.month, 2],
		M: [date.minute, 2],
		q: [date.quarter, 1],
		s: [date.toUnixInteger(), 1],
		S: [date.second, 2],
		u: [weekday, 1],
		U: [Math.floor((ordinal + 6 - (weekday % 7)) / 7), 2],
		V: [date.weekNumber, 2],
		w: [weekday % 7, 1],
		W: [Math.floor((ordinal + 7 - weekday) / 7), 2],
		y: [year % 100, 2],
		Y: [year, 4]
	};
}

function wordOf(date: DateTime, letter: string): string | undefined {
	if (letter === '%') return '%';
	if (letter === 'P') return date.hour < 12 ? 'am' : 'pm';
	if (letter === 'Z') return abbreviationAt(date.zoneName ?? 'UTC', date.toUnixInteger() * SECOND);
	if (letter in SHORTHANDS) return formatDate(date, SHORTHANDS[letter]);
	return LUXON_TOKENS[letter] && date.toFormat(LUXON_TOKENS[letter], { locale: 'en-US' });
}

export function formatDate(date: DateTime, format: string): string {
	const numbers = numbersOf(date);
	const spell = (whole: string, flag: string, width: string, letter: string): string => {
		if (letter === 'N') {
			const nanoseconds = String(Math.floor(date.millisecond)).padStart(3, '0').padEnd(9, '0');
			return nanoseconds.slice(0, Number(width || 9));
		}
		const [number, usual] = numbers[letter] ?? [];
		if (number === undefined) {
			const word = wordOf(date, letter) ?? whole;
			return flag === '^' ? word.toUpperCase() : word;
		}
		const isSpaced = flag === '_' || (flag !== '0' && SPACE_PADDED.includes(letter));
		return String(number).padStart(flag === '-' ? 0 : Number(width || usual), isSpaced ? ' ' : '0');
	};
	return format.replace(/%([-_0^]?)(\d{0,2})(:z|[a-zA-Z%])/g, spell);
}
