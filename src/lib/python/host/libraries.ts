/** The heavy parts, which are fetched only when user code first needs one. */
import type { PyodideInterface } from 'pyodide';
import type { Services } from './services';

export type BashModule = typeof import('just-bash/browser');

/** A JavaScript library that a Python package drives through `bridge.ask`. */
export interface Adapter {
	services: Services;
	/** Forgets everything, before each simulation. */
	reset?(): void;
}

/** `files` is the in-memory file system that tasks share. */
export type AdapterLoader = (files: PyodideInterface['FS']) => Promise<Adapter>;

/** Each is called at most once, unless it fails. */
export interface Libraries {
	bash(): Promise<BashModule>;
	faker: AdapterLoader;
	duckdb: AdapterLoader;
}
