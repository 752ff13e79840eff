/** Everyday GNU forms that just-bash's own commands lack. */
import type { CustomCommand, ExecResult } from 'just-bash/browser';
import type { BashModule } from '../libraries';

type Original = (args: string[]) => Promise<ExecResult>;

const COUNT_WIDTH = 7;
const EVERY_LINE = '1000000000';

/** With no file, it reads its input. */
function paste(args: string[], original: Original): Promise<ExecResult> {
	const isFile = (one: string, index: number): boolean =>
		!/^-./.test(one) && !/^(-s?d|--delimiters)$/.test(args[index - 1] ?? '');
	return original(args.some(isFile) ? args : [...args, '-']);
}

/** An option's value may be attached, as in `-n1` and `-I{}`. The command's own options stay. */
function xargs(args: string[], original: Original): Promise<ExecResult> {
	const options: string[] = [];
	let at = 0;
	while (args[at]?.startsWith('-')) {
		const option = args[at++];
		if (!/^-[IdnP]/.test(option)) options.push(option);
		else options.push(option.slice(0, 2), option.slice(2) || (args[at++] ?? ''));
	}
	return original([...options, ...args.slice(at)]);
}

async function uniq(args: string[], original: Original): Promise<ExecResult> {
	const result = await original(args);
	if (!args.some((one) => /^(-[a-z]*c[a-z]*|--count)$/.test(one))) return result;
	const widen = (_: string, start: string, count: string): string =>
		start + count.padStart(COUNT_WIDTH);
	return { ...result, stdout: result.stdout.replace(/(^|\n) *(\d+)/g, widen) };
}

/** `-n -K` gives all but the last K lines. */
async function head(args: string[], original: Original): Promise<ExecResult> {
	const [option, ...files] =
		args[0] === '-n' ? [args.slice(0, 2).join(''), ...args.slice(2)] : args;
	const [, dropped] = /^-n-(\d+)$/.exec(option ?? '') ?? [];
	if (!dropped || files.length > 1) return original(args);
	const result = await original(['-n', EVERY_LINE, ...files]);
	const lines = result.stdout.split(/(?<=\n)/);
	return { ...result, stdout: lines.slice(0, Math.max(0, lines.length - +dropped)).join('') };
}

export function gnuForms({ defineCommand }: BashModule): CustomCommand[] {
	return Object.entries({ paste, xargs, uniq, head }).map(([name, run]) =>
		defineCommand(name, (args, { origCommand }) => {
			if (!origCommand) throw new Error(`just-bash has no ${name}`);
			return run(args, origCommand);
		})
	);
}
