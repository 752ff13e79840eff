import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import { FOLLOW } from '../../lib/sandbox/browser/served-files';
import { DEFAULT_PORT, HOST } from '../address';
import { EXIT, integerOption, releaseOption, UsageError, type Command } from '../command';
import { readInput } from '../input';
import { followFiles } from '../server/follow';
import { portOf, serveSite, type Site } from '../server/site';
import { print, warn } from '../terminal';

const help = `Usage: windtunnel [options] [PATH...]

Serves the playground on this machine, with those DAG files open, and follows them as they are saved.

  --airflow X       2.10 or 3.1 (default: 3.1 if the code imports airflow.sdk, else 2.10)
  --port N          the port to serve on (default: ${DEFAULT_PORT}, or any if that is taken)
  --no-open         print the address without opening a browser
  --version         print the version`;

async function listen(routes: Site['routes'], port: number | undefined): Promise<Server> {
	const folder = fileURLToPath(new URL('build', import.meta.resolve('windtunnel/package.json')));
	if (!existsSync(join(folder, 'index.html'))) {
		throw new UsageError('The site has not been built. Run npm run build first.');
	}
	try {
		return await serveSite({ folder, routes, port: port ?? DEFAULT_PORT });
	} catch (error) {
		if (port === undefined) return serveSite({ folder, routes, port: 0 });
		const { code, message } = error as NodeJS.ErrnoException;
		throw new UsageError(
			`Port ${port} ${code === 'EADDRINUSE' ? 'is taken' : `will not do: ${message}`}.`
		);
	}
}

async function run(args: string[]): Promise<number> {
	const { values, positionals: paths } = parseArgs({
		args,
		allowPositionals: true,
		options: {
			airflow: { type: 'string' },
			port: { type: 'string' },
			'no-open': { type: 'boolean' }
		}
	});
	const release = releaseOption(values.airflow);
	const port = integerOption('port', values.port);
	const routes: Site['routes'] = new Map();
	let page = 'play/';
	if (paths.length > 0) {
		// A mistake in the paths is better told here than on the page.
		readInput(paths, release);
		// Other users of this machine can reach the port, but do not know the key.
		const key = randomUUID();
		routes.set(`/${FOLLOW}/${key}`, followFiles(paths, release));
		page += `?${FOLLOW}=${key}`;
	}
	const server = await listen(routes, port);
	const address = `http://${HOST}:${portOf(server)}/${page}`;
	print(`The playground is at ${address}\nPress Ctrl+C to stop.`);
	if (!values['no-open']) await open(address).catch(() => warn('Open that address in a browser.'));
	await once(server, 'close');
	return EXIT.ok;
}

export const serve: Command = { summary: 'serve the playground', help, run };
