/**
 * Pyodide's JavaScript is built to link any native library: it offers 8,500 C symbols, SDL and
 * OpenGL. The sandbox loads no such library, and setting all that up is a quarter of its start.
 */
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { inProject } from '../paths.ts';

const inPyodide = (file: string): string => inProject(`node_modules/pyodide/${file}`);

/** Beside the glue itself, these read from its module. */
export const GLUE_READERS = [
	inPyodide('pyodide.mjs'),
	inProject('src/lib/sandbox/worker/internals.ts')
];

// The lists in which the glue offers each symbol, used or not.
const C_DECLARATIONS = /(?<=var )_set_method_docstring,[\w$,]+/g;
const C_SYMBOL = /([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;?/g;
const JS_SYMBOL = /(?<=[;}])Module\["([\w$]+)"\]=\1;/g;
/** Only the linker reads a signature, and only to take the address of those that log. */
const SIGNATURE = /(?<=[;}])(?!_?emscripten_(?:console_\w+|out|err)\.)[\w$]+\.sig="\w+";/g;
const IMPORTS = /(?<=var wasmImports=\{)[^}]+/g;

const REWRITES = {
	'mergeLibSymbols(wasmExports,"main")': 'wasmImports.main=wasmExports.__main_argc_argv',
	'updateGOT(origExports)': '',
	'updateTableMap(0,wasmTable.length)': '',
	// A function that is left out then has a null address, and is no error.
	'rtn.required=true': '',
	// Node 20 makes every call of a C function this way, and the table is slow to read.
	'wasmTable.get(func)(arg1': 'getWasmTableEntry(func)(arg1',
	// The sandbox allows none, and a direct one keeps the minifier from dropping anything.
	'eval(': '(0,eval)('
};

function rewrite(
	glue: string,
	pattern: RegExp | string,
	replacement: (found: string, name: string) => string
): string {
	const rewritten = glue.replaceAll(pattern, replacement);
	if (rewritten === glue) throw new Error(`This version of Pyodide has no ${pattern}.`);
	return rewritten;
}

function prune(glue: string, readers: string, imported: Set<string>): string {
	const offers = [C_DECLARATIONS, C_SYMBOL, JS_SYMBOL];
	const uses = offers.reduce((text, offer) => text.replace(offer, ''), glue) + readers;
	const names = new Set(uses.match(/[\w$]+/g));
	const members = new Set([...uses.match(/(?<=\.|\[")[\w$]+/g)!, ...readers.match(/\w+/g)!]);
	const only = (list: string, isKept: (item: string) => boolean): string =>
		list.split(',').filter(isKept).join();

	glue = rewrite(glue, C_DECLARATIONS, (list) => only(list, (name) => names.has(name)));
	glue = rewrite(glue, C_SYMBOL, (offer, name) => (names.has(name) ? offer : ''));
	glue = rewrite(glue, JS_SYMBOL, (offer, name) => (members.has(name) ? offer : ''));
	glue = rewrite(glue, IMPORTS, (list) => only(list, (item) => imported.has(item.split(':')[0])));
	glue = rewrite(glue, SIGNATURE, () => '');
	for (const [call, instead] of Object.entries(REWRITES)) glue = rewrite(glue, call, () => instead);
	return glue;
}

export const prunedGlue: Plugin = {
	name: 'pruned-pyodide-glue',
	setup: (build) =>
		build.onLoad({ filter: /pyodide\.asm\.mjs$/ }, async ({ path }) => {
			const wasm = await WebAssembly.compile(await readFile(inPyodide('pyodide.asm.wasm')));
			const imported = WebAssembly.Module.imports(wasm)
				.map(({ name }) => name)
				.filter((name) => !name.startsWith('emscripten_gl'));
			const [glue, ...readers] = await Promise.all(
				[path, ...GLUE_READERS].map((file) => readFile(file, 'utf8'))
			);
			// Unlike esbuild, it drops what a function declares and never uses.
			const { minify } = await import('vite');
			const { code } = await minify(path, prune(glue, readers.join(), new Set(imported)));
			return { contents: code };
		})
};
