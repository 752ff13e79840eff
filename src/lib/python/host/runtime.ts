import type { PyodideInterface } from 'pyodide';
import * as v from 'valibot';
import type { Runtime } from '../../engine/contracts/runtime';
import { FolderSchema } from '../../engine/contracts/spec';
import type { Libraries } from './libraries';
import { SERVICES } from './services';

export interface PythonRuntime extends Runtime {
	/** True once user code has left the interpreter unfit for another simulation. */
	readonly spoiled: boolean;
}

/** `pyodide` is freshly booted, with `packages/` on `sys.path`. */
export function createPythonRuntime(
	pyodide: PyodideInterface,
	libraries: Libraries
): PythonRuntime {
	void libraries;
	const entry = pyodide.pyimport('windtunnel.entry');
	entry.connect(
		(service: string, query: string) =>
			JSON.stringify({ value: SERVICES[service](JSON.parse(query) as never) }),
		() => false
	);
	const call = (command: string, request: unknown) =>
		JSON.parse(entry.handle(command, JSON.stringify(request))).value;
	return {
		spoiled: false,
		reset: (environment) => call('reset', environment),
		load: (request) => v.parse(FolderSchema, call('load', request)),
		start: (attempt) => call('start', attempt),
		resume: (id) => call('resume', id),
		discard: () => {},
		callback: (request) => call('callback', request),
		createFile: () => {}
	};
}
