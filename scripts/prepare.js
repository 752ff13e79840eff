/**
 * npm runs this for `npm pack`, for an install from a git URL and for a plain install in the
 * checkout. Only the first two need the package built.
 */
import { execSync } from 'node:child_process';
import { relative } from 'node:path';

const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;
const isDependency = relative('.', startedIn).startsWith('..');

if (isDependency || command === 'pack' || command === 'publish') {
	execSync('npm run build:package', { stdio: ['ignore', 2, 2] });
}
