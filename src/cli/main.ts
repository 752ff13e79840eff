import { constants } from 'node:os';
import { version } from '../../package.json';
import { ScenarioError } from '../lib/scenario/error';
import { EXIT, UsageError, type Command } from './command';
import { check } from './commands/check';
import { link } from './commands/link';
import { run } from './commands/run';
import { serve } from './commands/serve';
import { simulate } from './commands/simulate';
import { print, warn } from './terminal';

const COMMANDS = new Map<string, Command>(Object.entries({ run, check, link, simulate }));

const overview = `${serve.help}

Commands, each with its own --help:
${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(18)}${summary}`).join('\n')}`;

function isUsageError(error: unknown): boolean {
	const { code = '' } = error as NodeJS.ErrnoException;
	return error instanceof UsageError || code.startsWith('ERR_PARSE_ARGS');
}

async function main(args: string[]): Promise<number> {
	const command = COMMANDS.get(args[0]);
	try {
		if (args.includes('--help') || args.includes('-h')) print(command?.help ?? overview);
		else if (args[0] === '--version') print(version);
		else return await (command ? command.run(args.slice(1)) : serve.run(args));
		return EXIT.ok;
	} catch (error) {
		warn(`windtunnel: ${(error as Error).message}`);
		if (error instanceof ScenarioError) return EXIT.usage;
		if (!isUsageError(error)) return EXIT.notSimulated;
		warn(`See windtunnel ${command ? `${args[0]} ` : ''}--help.`);
		return EXIT.usage;
	}
}

// A reader such as `head` may stop listening early.
process.stdout.on('error', () => process.exit());
// Only a proper exit ends a sandbox that is busy.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
	process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
process.exitCode = await main(process.argv.slice(2));
