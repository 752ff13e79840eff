import { statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Release } from '../../lib/releases/names';
import type { ServedFiles } from '../../lib/sandbox/browser/served-files';
import { locateFiles, readInput } from '../input';

/** Polling sees every way of saving: by rename, on a network share, into a container. */
const POLL_MS = 200;

/** Sends the files to a page as server-sent events, and again whenever they have changed. */
export function followFiles(
	paths: string[],
	release: Release | undefined
): (request: IncomingMessage, response: ServerResponse) => void {
	return (_, response) => {
		let seen: string | undefined;
		let sent: string | undefined;

		function look(): ServedFiles | undefined {
			try {
				const files = [...locateFiles(paths).values()];
				const state = files.map((file) => `${file} ${statSync(file).ctimeMs}`).join();
				if (state === seen) return undefined;
				seen = state;
				return { scenario: readInput(paths, release) };
			} catch (error) {
				seen = undefined;
				return { problem: (error as Error).message };
			}
		}

		function update(): void {
			const news = JSON.stringify(look()) ?? sent;
			if (news !== sent) response.write(`data: ${news}\n\n`);
			sent = news;
		}

		response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
		const timer = setInterval(update, POLL_MS);
		response.on('close', () => clearInterval(timer));
		update();
	};
}
