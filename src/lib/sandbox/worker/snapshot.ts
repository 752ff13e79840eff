/** Run by the build: starts Python as the worker would, imports our packages and keeps its memory. */
import { PACKAGES_PATH } from '../../python/host/packages-path';
import type { WorkerAsset } from '../assets';
import { AssetStore } from './asset-store';
import { packImage } from './memory-image';
import { startPython } from './python';

const IMPORT_ALL = `
import contextlib, gc, importlib, pkgutil, sys
sys.path[0] = "${PACKAGES_PATH}"
import airflow, pendulum, windtunnel.entry

for package in (airflow, pendulum, windtunnel):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        # One that needs the host or a release has to wait until a simulation imports it.
        with contextlib.suppress(Exception):
            importlib.import_module(module.name)

windtunnel.entry.prepare()
sys.dont_write_bytecode = True

# The collector need never look at any of this again.
gc.collect()
gc.freeze()
# Each attempt leaves a few cycles, and collecting them as often as usual is an eighth of its time.
gc.set_threshold(50_000)
`;

export async function makeSnapshot(contents: [WorkerAsset, unknown][]): Promise<Uint8Array> {
	const assets = new AssetStore(() => {});
	for (const [name, content] of contents) assets.put(name, content);
	let initial!: Uint8Array;
	const onInitialMemory = (memory: Uint8Array): void => void (initial = memory.slice());
	const pyodide = await startPython(assets, { onInitialMemory }, () => {});
	pyodide.runPython(`exec(${JSON.stringify(IMPORT_ALL)}, {})`);
	return packImage(pyodide.makeMemorySnapshot(), initial);
}
