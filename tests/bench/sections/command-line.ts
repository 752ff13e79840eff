/** Whole processes, from their start to their exit. */
import { spawnSync } from 'node:child_process';
import { inProject } from '../../../scripts/paths';
import { PACKAGED_COMMAND } from '../support/build';
import { chain, TYPICAL } from '../support/dags';
import { medianOf, time, timeOf, type Figure } from '../support/figures';
import type { Rig } from '../support/rig';

/** `check` exits with 1 when it has findings. */
function run([command, ...args]: string[]): void {
	const { status, stdout, stderr } = spawnSync(command, args, {
		cwd: inProject(''),
		maxBuffer: 1e9
	});
	if (stdout.length === 0 || (status ?? 2) > 1) throw new Error(`${args.join(' ')}: ${stderr}`);
}

export async function* commandLine(rig: Rig): AsyncGenerator<Figure> {
	const windtunnel = [process.execPath, PACKAGED_COMMAND];
	const [small, large, typical] = [chain(10), chain(1000), TYPICAL].map((code) =>
		rig.file('dag.py', code)
	);
	const commands: [string, string[], number][] = [
		['`windtunnel run`, 10 tasks', [...windtunnel, 'run', small], 3],
		['`windtunnel run`, 1,000 tasks', [...windtunnel, 'run', large], 1],
		['`windtunnel check`, 15 tasks', [...windtunnel, 'check', typical], 1],
		['`npm run simulate`, 10 tasks', ['npm', 'run', '-s', 'simulate', '--', '--json', small], 3]
	];
	for (const [what, command, rounds] of commands) {
		yield { what, measured: time(await medianOf(rounds, () => timeOf(() => run(command)))) };
	}
}
