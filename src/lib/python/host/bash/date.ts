/** GNU `date`'s relative dates, such as `-d "{{ ds }} -1 day"`, which just-bash cannot read. */
import { DateTime } from 'luxon';

const ABSOLUTE = /^(\d{4}-?\d\d-?\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?/;
const RELATIVE =
	/^(?:([+-]?) *(\d+)|(last|next))? *(year|month|week|day|hour|min(?:ute)?|sec(?:ond)?)s?\b( +ago)?/;
const NAMED = /^(yesterday|today|now|tomorrow|utc)\b/;
const UNITS: Record<string, string> = { min: 'minute', sec: 'second' };
const ISO_FORMATS: Record<string, string> = {
	'': '+%F',
	date: '+%F',
	hours: '+%FT%H+00:00',
	minutes: '+%FT%H:%M+00:00',
	seconds: '+%FT%H:%M:%S+00:00'
};

function shifted(date: DateTime, amount: number, unit: string): DateTime {
	if (unit !== 'month' && unit !== 'year') return date.plus({ [UNITS[unit] ?? unit]: amount });
	// The 31st overflows into the next month, where luxon would stop at the month's end.
	return date
		.set({ day: 1 })
		.plus({ [unit]: amount })
		.plus({ days: date.day - 1 });
}

/** As `@seconds`, or unchanged if it is beyond us. */
function resolve(text: string, zone: string): string {
	const [start = '', day, time = '00:00', offset = ''] = ABSOLUTE.exec(text) ?? [];
	let date: DateTime = day
		? DateTime.fromISO(`${day}T${time}${offset}`, { zone })
		: DateTime.fromMillis(Date.now(), { zone });
	let rest = text.slice(start.length).trim().toLowerCase();
	while (rest) {
		const named = NAMED.exec(rest);
		const relative = RELATIVE.exec(rest);
		if (named) {
			date = date.plus({
				days: Number(named[1] === 'tomorrow') - Number(named[1] === 'yesterday')
			});
		} else if (relative) {
			const [, sign, count = 1, word, unit, ago] = relative;
			const isPast = (sign === '-' || word === 'last') !== Boolean(ago);
			date = shifted(date, Number(count) * (isPast ? -1 : 1), unit);
		} else return text;
		rest = rest.slice((named ?? relative)![0].length).trim();
	}
	return date.isValid ? `@${Math.floor(date.toSeconds())}` : text;
}

/** Rewrites the arguments of `date` into ones that just-bash understands. */
export function plainDateArguments(args: string[], zone = 'UTC'): string[] {
	return args.map((argument, index) => {
		if (['-d', '--date'].includes(args[index - 1])) return resolve(argument, zone);
		const [, date] = /^(?:--date=|-d)(.+)$/.exec(argument) ?? [];
		if (date) return `--date=${resolve(date, zone)}`;
		const [, precision] = /^(?:-I|--iso-8601=?)(\w*)$/.exec(argument) ?? [];
		return Object.hasOwn(ISO_FORMATS, precision) ? ISO_FORMATS[precision] : argument;
	});
}
