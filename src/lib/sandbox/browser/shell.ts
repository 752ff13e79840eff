/** The first code in the frame's worker: it runs the scripts that the page hands in. */
import { EXPORTS } from '../assets';
import type { Delivery, WorkerModule } from '../protocol';

async function run(script: Blob): Promise<unknown> {
	const source = new Blob([script, `\nexport default ${EXPORTS};`], { type: 'text/javascript' });
	const url = URL.createObjectURL(source);
	const { default: exported } = await import(/* @vite-ignore */ url);
	URL.revokeObjectURL(url);
	return exported;
}

onmessage = ({ ports: [port] }) => {
	onmessage = null;
	let started: (worker: ReturnType<WorkerModule['start']>) => void;
	const worker = new Promise<Parameters<typeof started>[0]>((resolve) => (started = resolve));

	async function receive(delivery: Delivery<Blob>): Promise<void> {
		if (typeof delivery === 'string') return (await worker).message(delivery);
		const { asset, content: blob } = delivery;
		const content = asset.endsWith('.js')
			? await run(blob)
			: new Uint8Array(await blob.arrayBuffer());
		if (asset !== 'worker.js') return (await worker).asset(asset, content);
		started((content as WorkerModule).start((text) => port.postMessage(text)));
	}

	port.onmessage = ({ data }) =>
		receive(data).catch((error) => {
			const message = `This browser could not run the simulator: ${error}`;
			port.postMessage(JSON.stringify({ kind: 'failed', id: null, message }));
		});
};
