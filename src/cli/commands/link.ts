import { parseArgs } from 'node:util';
import { createNodeSimulator } from '../../lib/sandbox/node';
import { linksTo, SITE_HELP } from '../address';
import { EXIT, type Command } from '../command';
import { SCENARIO_HELP, SCENARIO_OPTIONS, shapeScenario } from '../scenario-options';
import { print } from '../terminal';

const help = `Usage: windtunnel link [options] PATH...

Prints a link that replays DAG files and folders, or one .json scenario. The link holds all their text.

${SCENARIO_HELP}
${SITE_HELP}`;

async function run(args: string[]): Promise<number> {
	const { values, positionals } = parseArgs({
		args,
		allowPositionals: true,
		options: { ...SCENARIO_OPTIONS, site: { type: 'string' } }
	});
	const linkTo = linksTo(values.site);
	print(linkTo(await shapeScenario(positionals, values, createNodeSimulator())));
	return EXIT.ok;
}

export const link: Command = { summary: 'print a link that replays DAGs', help, run };
