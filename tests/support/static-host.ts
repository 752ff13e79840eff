/** A plain static host with the site under a sub-path, as on GitHub Pages. */
import { createServer, type RequestListener } from 'node:http';
import sirv from 'sirv';

export const SUB_PATH = '/windtunnel/';

export function hostOf(folder: string): RequestListener {
	const files = sirv(folder, { dev: true, etag: true });
	return (request, response) => {
		if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
		request.url = request.url.slice(SUB_PATH.length - 1);
		files(request, response);
	};
}

if (process.argv[1] === import.meta.filename) {
	createServer(hostOf(process.argv[2])).listen(Number(process.argv[3]), '127.0.0.1');
}
