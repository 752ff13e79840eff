/** The parts of Pyodide's Emscripten module that we rely on. They hold for the pinned version. */
import type { PyodideInterface } from 'pyodide';

export type WasmImports = Record<string, (...values: number[]) => unknown>;

export interface FileNode {
	/** A file's bytes, or a folder's entries. */
	contents?: Uint8Array | Record<string, FileNode> | null;
}

export interface EmscriptenModule {
	HEAPU8: Uint8Array;
	HEAP32: Int32Array;
	/** Addresses of CPython's own state, and of the offset in it of its way to call C. */
	__PyRuntime: number;
	__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
	/** The stack grows down, from its base to its end. The heap lies above it. */
	_emscripten_stack_get_end(): number;
	_emscripten_stack_get_current(): number;
	_sbrk(increment: number): number;
	/** The table of JavaScript values that Python holds. Reading past its end throws. */
	__hiwire_get(index: number): unknown;
	__hiwire_set(index: number, value: unknown): number;
	FS: {
		ErrnoError: new (errno: number) => Error;
		lookupPath(path: string): { node: FileNode };
		open(...args: unknown[]): { node: FileNode; flags: number };
		root: FileNode;
		nameTable: unknown[];
		streams: ({ shared: object } | null)[];
		currentPath: string;
		nextInode: number;
	};
}

export const moduleOf = (pyodide: PyodideInterface): EmscriptenModule =>
	(pyodide as unknown as { _module: EmscriptenModule })._module;
