import type { Enclosure, EnclosureEvents } from '../client/platform';

/** No network at all, and no code made from strings. The worker inherits this policy. */
const POLICY =
	"default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src data:";

/** An opaque origin can start a module worker only from a `data:` URL. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports }) => {
	if (source !== parent) return;
	onmessage = null;
	self.worker = new Worker('data:text/javascript,' + encodeURIComponent(data), { type: 'module' });
	worker.postMessage(null, [...ports]);
};
</script>`;

/** A worker in a frame of no origin, which has no way to this page, its storage or the network. */
export async function openFrame(
	shell: Promise<string>,
	{ onMessage }: EnclosureEvents
): Promise<Enclosure> {
	const frame = Object.assign(document.createElement('iframe'), { hidden: true, srcdoc: FRAME });
	frame.title = 'Python sandbox';
	frame.setAttribute('sandbox', 'allow-scripts');
	const loaded = new Promise((resolve) => (frame.onload = resolve));
	document.body.append(frame);
	const { port1, port2 } = new MessageChannel();
	// Removing the frame stops a busy worker at once, where `terminate()` takes seconds.
	const kill = (): void => (port1.close(), frame.remove());
	try {
		const [script] = await Promise.all([shell, loaded]);
		frame.contentWindow?.postMessage(script, '*', [port2]);
	} catch (error) {
		kill();
		throw error;
	}
	port1.onmessage = ({ data }) => onMessage(data);
	return {
		deliver: (delivery) =>
			port1.postMessage(delivery, typeof delivery === 'string' ? [] : [delivery.bytes.buffer]),
		kill
	};
}
