/** What a section reports, and how it is printed. */
import { cpus, loadavg, totalmem } from 'node:os';

export interface Figure {
	what: string;
	measured: string;
	/** Absent from a figure that is only recorded. */
	goal?: { text: string; met: boolean };
}

/** Another tool's time for the same thing. */
export interface Yardstick {
	name: string;
	ms: number;
}

const rounded = (value: number): string =>
	value.toLocaleString('en-GB', { maximumSignificantDigits: value < 10 ? 2 : 3 });

export const time = (ms: number): string =>
	ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
export const size = (bytes: number): string =>
	bytes < 1e6 ? `${rounded(bytes / 1e3)} kB` : `${rounded(bytes / 1e6)} MB`;
export const times = (ratio: number): string => `${rounded(ratio)}×`;

export const median = (values: number[]): number =>
	values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timeOf(work: () => unknown): Promise<number> {
	const startedAt = performance.now();
	await work();
	return performance.now() - startedAt;
}

export async function medianOf(
	rounds: number,
	measure: (round: number) => Promise<number>
): Promise<number> {
	const values: number[] = [];
	for (let round = 0; round < rounds; round++) values.push(await measure(round));
	return median(values);
}

export const compared = (what: string, ms: number, than: Yardstick): Figure => ({
	what,
	measured: `${time(ms)}, ${times(than.ms / ms)}`
});

export const faster = (what: string, ms: number, factor: number, than: Yardstick): Figure => ({
	...compared(what, ms, than),
	goal: { text: `${factor}× ${than.name} (${time(than.ms)})`, met: than.ms / ms >= factor }
});

export const atMost = (what: string, value: number, most: number, show = time): Figure => ({
	what,
	measured: show(value),
	goal: { text: `at most ${show(most)}`, met: value <= most }
});

export function tableOf(figures: Figure[]): string {
	const rows = [
		['what', 'measured', 'goal', 'met'],
		...figures.map(({ what, measured, goal }) =>
			goal ? [what, measured, goal.text, goal.met ? 'yes' : '**no**'] : [what, measured, '', '']
		)
	];
	const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
	const rule = widths.map((width) => '-'.repeat(width));
	return rows
		.toSpliced(1, 0, rule)
		.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
		.join('\n');
}

export const describeMachine = (): string =>
	`${cpus().length} × ${cpus()[0].model} (${process.arch}), ${Math.round(totalmem() / 2 ** 30)} GB, ` +
	`Node ${process.versions.node}; load average ${loadavg()[0].toFixed(1)} at the start.`;
