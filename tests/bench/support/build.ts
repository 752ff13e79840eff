import { execSync } from 'node:child_process';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { inProject } from '../../../scripts/paths';

export const PACKAGED_COMMAND = inProject('dist/windtunnel.js');

const SOURCES = ['src', 'lessons', 'static', 'scripts'].map(inProject);

const changedAt = (path: string): Promise<number> =>
	stat(path).then(
		({ mtimeMs }) => mtimeMs,
		() => 0
	);

async function lastChangeIn(folder: string): Promise<number> {
	const entries = await readdir(folder, { recursive: true });
	return Math.max(...(await Promise.all(entries.map((entry) => changedAt(join(folder, entry))))));
}

/** The benchmarks measure the production site and the packaged command. */
export async function buildIfStale(): Promise<void> {
	const changes = [...SOURCES.map(lastChangeIn), changedAt(inProject('package-lock.json'))];
	if (Math.max(...(await Promise.all(changes))) < (await changedAt(PACKAGED_COMMAND))) return;
	console.error('Building the site and the package.');
	execSync('npm run -s build:package', { cwd: inProject(''), stdio: ['ignore', 'ignore', 2] });
}
