import { RELEASES, type Release } from '../lib/releases/names';
import { quote } from '../lib/scenario/error';

export const EXIT = {
	ok: 0,
	/** The DAGs were simulated, and something about them is wrong. */
	problems: 1,
	/** The command or its files could not be understood. */
	usage: 2,
	/** There is no result, or only part of one. */
	notSimulated: 3
} as const;

export interface Command {
	/** One line, for the list of commands. */
	summary: string;
	help: string;
	/** Gives the exit code. */
	run(args: string[]): Promise<number>;
}

export class UsageError extends Error {}

export function releaseOption(value: string | undefined): Release | undefined {
	const release = RELEASES.find((name) => name === value);
	if (release || value === undefined) return release;
	throw new UsageError(`--airflow takes ${RELEASES.join(' or ')}, not ${quote(value)}.`);
}

export function integerOption(name: string, value: string | undefined): number | undefined {
	if (value === undefined) return undefined;
	if (/^-?\d{1,15}$/.test(value)) return Number(value);
	throw new UsageError(`--${name} takes a whole number, not ${quote(value)}.`);
}
