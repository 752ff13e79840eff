/** Readies a fresh clone, and does nothing in one that is ready. It runs before anything is installed. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (lock) =>
	existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {};

// Standard output is left to the command that follows.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

const installed = packagesIn('node_modules/.package-lock.json');
const isMissing = ([path, { optional, version }]) =>
	path !== '' && !optional && installed[path]?.version !== version;

if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) {
	// No dependency needs its install script. The flags undo those of an outer `npm install -g`.
	run(
		'npm ci --ignore-scripts --no-audit --no-fund --include=dev --global=false --location=project'
	);
}
if (!existsSync('.svelte-kit/tsconfig.json')) run('npm exec -- svelte-kit sync');
