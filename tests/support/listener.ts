import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** A loopback server of the test's own, which counts whoever connects. */
export async function listen() {
	let connections = 0;
	const server = createServer((socket) => {
		connections++;
		socket.on('error', () => {}).end('HTTP/1.1 204 No Content\r\n\r\n');
	});
	await once(server.listen(0, '127.0.0.1'), 'listening');
	const { port } = server.address() as AddressInfo;
	return { port, connections: () => connections, close: () => void server.close() };
}
