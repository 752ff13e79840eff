/** The first code in the frame's worker: it runs the scripts that the page hands in. */
import { EXPORTS } from '../assets';
import type { Delivery, WorkerModule } from '../protocol';

async function run(script: BlobPart): Promise<unknown> {
	const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
	await import(/* @vite-ignore */ url);
	URL.revokeObjectURL(url);
	return Reflect.get(globalThis, EXPORTS);
}

onmessage = ({ ports: [port] }) => {
	onmessage = null;
	let started: (worker: ReturnType<WorkerModule['start']>) => void;
	const worker = new Promise<Parameters<typeof started>[0]>((resolve) => (started = resolve));
	// Scripts share one global for their exports, so they run one after another.
	let running: Promise<unknown> = Promise.resolve();

	async function receive(delivery: Delivery): Promise<void> {
		if (typeof delivery === 'string') return (await worker).message(delivery);
		const { asset, bytes } = delivery;
		const isScript = asset.endsWith('.js');
		const content = isScript ? await (running = running.then(() => run(bytes))) : bytes;
		if (asset !== 'worker.js') return (await worker).asset(asset, content);
		started((content as WorkerModule).start((text) => port.postMessage(text)));
	}

	port.onmessage = ({ data }) =>
		receive(data).catch((error) => {
			const message = `This browser could not run the simulator: ${error}`;
			port.postMessage(JSON.stringify({ kind: 'failed', id: null, message }));
		});
};
