/** GNU `date`, of which just-bash lacks the relative dates and many formats. */
import type { ExecResult } from 'just-bash/browser';
import { DateTime, IANAZone } from 'luxon';
import { formatDate } from './date-format';
import { readDate } from './date-input';

const DEFAULT_FORMAT = '%a %b %e %T %Z %Y';
const MAIL_FORMAT = '%a, %d %b %Y %T %z';
const ISO_FORMATS = new Map([
	['', '%F'],
	['date', '%F'],
	['hours', '%FT%H%:z'],
	['minutes', '%FT%R%:z'],
	['seconds', '%FT%T%:z'],
	['ns', '%FT%T,%N%:z']
]);
const RFC_FORMATS = new Map([
	['date', '%F'],
	['seconds', '%F %T%:z'],
	['ns', '%F %T.%N%:z']
]);

function formatOf(option: string): string | undefined {
	if (option.startsWith('+')) return option.slice(1);
	if (option === '-R' || option === '--rfc-email') return MAIL_FORMAT;
	if (option.startsWith('--rfc-3339=')) return RFC_FORMATS.get(option.split('=')[1]);
	const precision = /^(?:-I|--iso-8601=?)(\w*)$/.exec(option)?.[1];
	return precision === undefined ? undefined : ISO_FORMATS.get(precision);
}

/** JavaScript reads the spellings with a month's name, and takes them for the machine's zone. */
function readWords(text: string, zone: string): DateTime | null {
	if (!/\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i.test(text)) return null;
	const hasZone = /\b(utc|gmt|[ecmp][sd]t)\b|[+-]\d{4}$/i.test(text);
	const date = DateTime.fromMillis(Date.parse(hasZone ? text : `${text} UTC`), { zone: 'UTC' });
	return date.setZone(zone, { keepLocalTime: !hasZone });
}

/** Null for options that we leave to just-bash. */
export function date(args: string[], localZone: string): ExecResult | null {
	const rest = args.flatMap((one) => (/^-u[dIR]/.test(one) ? ['-u', `-${one.slice(2)}`] : one));
	let zone = IANAZone.isValidZone(localZone) ? localZone : 'UTC';
	let [text, format] = ['now', DEFAULT_FORMAT];
	for (let option = rest.shift(); option !== undefined; option = rest.shift()) {
		const given = /^(?:--date=?|-d)(.*)$/s.exec(option)?.[1];
		const asked = formatOf(option);
		if (/^(-u|--utc|--universal)$/.test(option)) zone = 'UTC';
		else if (given !== undefined)
			text = given || (option.endsWith('=') ? '' : (rest.shift() ?? ''));
		else if (asked !== undefined) format = asked;
		else return null;
	}
	const moment = readDate(text, zone) ?? readWords(text, zone);
	if (!moment?.isValid)
		return { stdout: '', stderr: `date: invalid date '${text}'\n`, exitCode: 1 };
	return { stdout: `${formatDate(moment, format)}\n`, stderr: '', exitCode: 0 };
}
