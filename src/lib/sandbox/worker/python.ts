import { unzipSync } from 'fflate';
import type { PyodideInterface } from 'pyodide';
import { PACKAGES_FOLDER } from '../assets';
import type { AssetStore } from './asset-store';
import type { WasmImports } from './internals';
import { layTripwire } from './tripwire';
import { liveInUtc } from './utc';

type PyodideScript = typeof import('./libraries/pyodide');
type Instantiate = (imports: { env: WasmImports }, done: unknown) => unknown;

const MEMORY_BYTES = 512 * 2 ** 20;

const SET_UP = `
import sys
sys.path.insert(0, "${PACKAGES_FOLDER}")
sys.dont_write_bytecode = True
`;

/** Past the cap, Python raises `MemoryError`. */
function capMemory(imports: WasmImports): void {
	const resize = imports.emscripten_resize_heap;
	imports.emscripten_resize_heap = (bytes) => bytes >>> 0 <= MEMORY_BYTES && resize(bytes);
}

/** Pyodide takes these globals for a JavaScript shell's, and then fetches nothing. */
function poseAsShell(assets: AssetStore): Promise<void> {
	return Promise.all([assets.take('pyodide.wasm'), assets.take('stdlib.zip')]).then((contents) => {
		const files = new Map([
			['/pyodide.asm.wasm', contents[0].buffer],
			['/python_stdlib.zip', contents[1].buffer]
		]);
		const readbuffer = (path: string): ArrayBuffer | undefined => {
			const bytes = files.get(path);
			files.delete(path);
			return bytes;
		};
		Object.assign(globalThis, { readbuffer });
	});
}

function unpack({ FS }: PyodideInterface, archive: Uint8Array): void {
	for (const [name, bytes] of Object.entries(unzipSync(archive))) {
		const path = `${PACKAGES_FOLDER}/${name}`;
		FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
		FS.writeFile(path, bytes, { canOwn: true });
	}
}

export async function startPython(assets: AssetStore, trip: () => void): Promise<PyodideInterface> {
	const [{ loadPyodide, createPyodideModule, info }] = await Promise.all([
		assets.take<PyodideScript>('pyodide.js'),
		poseAsShell(assets)
	]);
	const pyodide = await loadPyodide({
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
	unpack(pyodide, await assets.take('packages.zip'));
	pyodide.runPython(SET_UP);
	return pyodide;
}
