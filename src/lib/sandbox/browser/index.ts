import { urls } from 'virtual:sandbox-urls';
import { BROWSER_SHELL, SNAPSHOT, type BrowserAsset } from '../assets';
import { createSimulator } from '../client';
import type { Simulator } from '../simulator';
import { openFrame } from './frame';

const LIBRARY_NAMES: Partial<Record<BrowserAsset, string>> = {
	'bash.js': 'Bash',
	'yaml.js': 'The YAML reader',
	'faker.js': 'Faker',
	'duckdb.js': 'DuckDB',
	'duckdb.wasm': 'DuckDB'
};

const inflated = ({ body }: Response): Response =>
	new Response(body?.pipeThrough(new DecompressionStream('deflate')));

async function download(asset: BrowserAsset): Promise<Uint8Array<ArrayBuffer>> {
	try {
		const response = await fetch(urls[asset]);
		if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
		const body = asset === SNAPSHOT ? inflated(response) : response;
		return new Uint8Array(await body.arrayBuffer());
	} catch (cause) {
		const name = LIBRARY_NAMES[asset] ?? 'Python';
		const advice = 'Check the connection and try again, or reload the page.';
		throw new Error(`${name} could not be downloaded. ${advice}`, { cause });
	}
}

/** Nothing is downloaded until the first call. After a failed download, the next call tries again. */
export function createBrowserSimulator(): Simulator {
	const shell = async (): Promise<string> =>
		new TextDecoder().decode(await download(BROWSER_SHELL));
	return createSimulator({ open: (events) => openFrame(shell(), events), load: download });
}
