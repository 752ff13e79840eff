import { urls } from 'virtual:sandbox-assets';
import type { WorkerAsset } from '../assets';

const LIBRARY_NAMES: Partial<Record<WorkerAsset, string>> = {
	'bash.js': 'Bash',
	'yaml.js': 'The YAML reader',
	'faker.js': 'Faker',
	'duckdb.js': 'DuckDB',
	'duckdb.wasm': 'DuckDB'
};

/** A blob is only a handle, so the page never has to copy the bytes. */
export async function download(asset: WorkerAsset): Promise<Blob> {
	try {
		const response = await fetch(urls[asset]);
		if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
		return await response.blob();
	} catch (cause) {
		const name = LIBRARY_NAMES[asset] ?? 'Python';
		const advice = 'Check the connection and try again, or reload the page.';
		throw new Error(`${name} could not be downloaded. ${advice}`, { cause });
	}
}
