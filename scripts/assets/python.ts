/** Compiling is most of what stock Pyodide does as it starts, so it is done here instead. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { unzipSync, zipSync, type Unzipped } from 'fflate';
import type { PyodideInterface } from 'pyodide';
import { PACKAGES_PATH } from '../../src/lib/python/host/packages-path.ts';
import { inProject } from '../paths.ts';
import { hashOf, type Built } from './cache.ts';

const PACKAGES = inProject('src/lib/python/packages');
const STOCK_STDLIB = inProject('node_modules/pyodide/python_stdlib.zip');
const RECIPE = inProject('scripts/assets/python.ts');

/** Gives an unchecked hash-based `.pyc`, whose hash field holds our own digest of the source. */
const COMPILER = `
import importlib.util, marshal
from pyodide.ffi import to_js

def compile_module(source, path, digest, optimize):
    code = compile(source.to_bytes(), path, "exec", dont_inherit=True, optimize=optimize)
    return to_js(importlib.util.MAGIC_NUMBER + b"\\1\\0\\0\\0" + digest.encode() + marshal.dumps(code))

compile_module
`;

type Compile = (
	source: Uint8Array,
	path: string,
	digest: string,
	optimize: number
) => Uint8Array<ArrayBuffer>;

async function startCompiler(stdLibURL: string): Promise<Compile> {
	const { loadPyodide } = await import('pyodide');
	const indexURL = inProject('node_modules/pyodide');
	const pyodide: PyodideInterface = await loadPyodide({
		indexURL,
		stdLibURL,
		env: { PYTHONHASHSEED: '0' }
	});
	return pyodide.runPython(COMPILER);
}

const digestOf = (source: Uint8Array): string => hashOf(source).slice(0, 8);
const digestIn = (compiled: Uint8Array): string => Buffer.from(compiled.subarray(8, 16)).toString();

/** A fixed date keeps the archive, and so its name, the same for the same sources. */
const pack = (files: Unzipped): Uint8Array => zipSync(files, { mtime: '2000-01-01T00:00' });

export async function buildStdlib(): Promise<Built> {
	const compile = await startCompiler(STOCK_STDLIB);
	const files = Object.entries(unzipSync(readFileSync(STOCK_STDLIB))).map(([name, source]) => {
		if (!name.endsWith('.py')) return [name, source];
		// Docstrings are a fifth of the download. Pyodide's own modules read theirs.
		const optimize = /^_?pyodide\//.test(name) ? 0 : 2;
		return [`${name}c`, compile(source, `/lib/python314.zip/${name}`, digestOf(source), optimize)];
	});
	return { content: pack(Object.fromEntries(files)), inputs: [STOCK_STDLIB, RECIPE] };
}

let compiler: Promise<Compile> | undefined;

/** Only the modules that differ from those in the `previous` archive are compiled. */
export async function buildPackages(stdlib: string, previous: string | undefined): Promise<Built> {
	const isCurrent = previous && statSync(previous).ctimeMs > statSync(STOCK_STDLIB).ctimeMs;
	const before = isCurrent ? unzipSync(readFileSync(previous)) : {};
	const entries = readdirSync(PACKAGES, { recursive: true, encoding: 'utf8' })
		.filter((entry) => !entry.includes('__pycache__'))
		.sort();
	const files: Unzipped = {};
	for (const entry of entries.filter((entry) => statSync(join(PACKAGES, entry)).isFile())) {
		const name = entry.replaceAll(sep, '/');
		const source = new Uint8Array(readFileSync(join(PACKAGES, entry)));
		const compiled = before[`${name}c`];
		if (!name.endsWith('.py')) files[name] = source;
		else if (compiled && digestIn(compiled) === digestOf(source)) files[`${name}c`] = compiled;
		else {
			const compile = await (compiler ??= startCompiler(stdlib));
			files[`${name}c`] = compile(source, `${PACKAGES_PATH}/${name}`, digestOf(source), 0);
		}
	}
	const inputs = [PACKAGES, STOCK_STDLIB, RECIPE, ...entries.map((entry) => join(PACKAGES, entry))];
	return { content: pack(files), inputs };
}
