/** Loads DAG files without running them. */
import type { Environment, Runtime } from '../../src/lib/engine/contracts/runtime';
import type { Folder } from '../../src/lib/engine/contracts/spec';
import type { Release } from '../../src/lib/releases/names';
import { environmentOf } from './python';

/** A single text is `dag.py`. */
export async function loadFolder(
	runtime: Runtime,
	files: string | Record<string, string>,
	release: Release = '2.10',
	overrides: Partial<Environment> = {}
): Promise<Folder> {
	await runtime.reset(environmentOf(release, overrides));
	return runtime.load({
		files: typeof files === 'string' ? { 'dag.py': files } : files,
		now: Date.UTC(2025, 5, 10) * 1000,
		variables: {},
		seed: 1
	});
}
