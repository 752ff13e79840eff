import type { PyodideConfig, PyodideInterface } from 'pyodide';
import { PACKAGES_PATH } from '../assets';
import type { AssetStore } from './asset-store';
import type { WasmImports } from './internals';
import { layTripwire } from './tripwire';
import { liveInUtc } from './utc';

type PyodideScript = typeof import('./libraries/pyodide');
type Instantiate = (imports: { env: WasmImports }, done: unknown) => unknown;

const MEMORY_BYTES = 512 * 2 ** 20;

/** Past the cap, Python raises `MemoryError`. */
function capMemory(imports: WasmImports): void {
	const resize = imports.emscripten_resize_heap;
	imports.emscripten_resize_heap = (bytes) => bytes >>> 0 <= MEMORY_BYTES && resize(bytes);
}

/** Pyodide takes the sandbox for a JavaScript shell, and so reads its files with this global. */
async function offerFiles(assets: AssetStore): Promise<void> {
	const files = new Map([
		['/pyodide.asm.wasm', await assets.take('pyodide.wasm')],
		['/python_stdlib.zip', await assets.take('stdlib.zip')]
	]);
	function readbuffer(path: string): ArrayBuffer | undefined {
		const bytes = files.get(path);
		files.delete(path);
		return bytes?.buffer;
	}
	Object.assign(globalThis, { readbuffer });
}

/** `snapshot` says whether to make one or start from one. `trip` is the tripwire's. */
export async function startPython(
	assets: AssetStore,
	snapshot: Pick<PyodideConfig, '_makeSnapshot' | '_loadSnapshot'>,
	trip: () => void
): Promise<PyodideInterface> {
	const { loadPyodide, createPyodideModule, info } = await assets.take<PyodideScript>('pyodide.js');
	await offerFiles(assets);
	const pyodide = await loadPyodide({
		...snapshot,
		indexURL: '/',
		lockFileContents: { info, packages: {} } as never,
		jsglobals: Object.create(null),
		env: { PYTHONHASHSEED: '0' },
		stdin: () => null,
		stdout: () => {},
		stderr: () => {},
		createPyodideModule(settings) {
			const instantiate = settings.instantiateWasm as unknown as Instantiate;
			const instantiateWasm: Instantiate = (imports, done) => {
				capMemory(imports.env);
				liveInUtc(imports.env);
				layTripwire(imports.env, trip);
				return instantiate(imports, done);
			};
			return createPyodideModule(Object.assign(settings, { instantiateWasm }));
		}
	});
	pyodide.FS.writeFile(PACKAGES_PATH, await assets.take('packages.zip'), { canOwn: true });
	// Pyodide puts the working folder first, on every start.
	pyodide.runPython(`import sys; sys.path[0] = "${PACKAGES_PATH}"`);
	return pyodide;
}
