/** Builds the sandbox's assets from the checkout, on demand. This is `#sandbox-assets`. */
import { readFile } from 'node:fs/promises';
import type { Asset } from '../../src/lib/sandbox/assets.ts';
import { inProject } from '../paths.ts';
import { BASH, bundle, PYODIDE, SEALED } from './bundle.ts';
import { cached, type Built } from './cache.ts';
import { buildPackages, buildStdlib } from './python.ts';
import { buildSnapshot } from './snapshot.ts';

async function copy(file: string): Promise<Built> {
	const path = inProject(`node_modules/${file}`);
	return { content: await readFile(path), inputs: [path] };
}

const RECIPES: Record<Asset, (previous: string | undefined) => Promise<Built>> = {
	'browser-shell.js': () => bundle('browser/shell.ts', { format: 'iife', banner: SEALED.banner }),
	'node-shell.js': () => bundle('node/shell.ts', { format: 'esm', platform: 'node' }),
	'node-globals.js': () => bundle('node/globals.ts', SEALED),
	'worker.js': () => bundle('worker/index.ts', SEALED),
	'pyodide.js': () => bundle('worker/libraries/pyodide.ts', PYODIDE),
	'pyodide.wasm': () => copy('pyodide/pyodide.asm.wasm'),
	'stdlib.zip': buildStdlib,
	'packages.zip': async (previous) => buildPackages(await assetPath('stdlib.zip'), previous),
	'snapshot.bin': () => buildSnapshot(assetPath),
	'bash.js': () => bundle('worker/libraries/bash.ts', BASH),
	'yaml.js': () => bundle('worker/libraries/yaml.ts', SEALED),
	'faker.js': () => bundle('worker/libraries/faker.ts', SEALED),
	'duckdb.js': () => bundle('worker/libraries/duckdb.ts', SEALED),
	'duckdb.wasm': () => copy('@duckdb/duckdb-wasm/dist/duckdb-eh.wasm')
};

const building = new Map<Asset, Promise<string>>();

/** The path of an up-to-date copy, whose name holds a hash of its content. */
export function assetPath(asset: Asset): Promise<string> {
	const path =
		building.get(asset) ?? cached(asset, RECIPES[asset]).finally(() => building.delete(asset));
	building.set(asset, path);
	return path;
}
