/**
 * Keeps one whole version of the site, so that it works offline and a page never mixes files from
 * two deployments. A newer version waits in a cache of its own until no page needs this one.
 */
/// <reference lib="webworker" />
import { base, build, files, prerendered, version } from '$service-worker';
import { KEPT_ONCE_USED, TAKE_OVER } from './lib/ui/offline/contract';

declare const self: ServiceWorkerGlobalScope;

/** Several sites may share an origin, as on GitHub Pages. */
const FAMILY = `windtunnel ${base}/ `;
const CACHE = FAMILY + version;
const PARALLEL_DOWNLOADS = 4;
/** A page that has just been closed or reloaded is still listed for a moment. */
const LOOKS = 5;
const LOOK_AGAIN_MS = 300;

const hashed = new Set(build);
const known = new Set([...build, ...files, ...prerendered]);

/** Names with a hash never change their content, so an older version's copy will do. */
async function download(path: string): Promise<Response> {
	const kept = hashed.has(path) && (await caches.match(path, { ignoreVary: true }));
	const response =
		kept || (await fetch(path, { cache: hashed.has(path) ? 'default' : 'no-cache' }));
	if (!response.ok) throw new Error(`${path}: ${response.status}`);
	return response;
}

async function install(): Promise<void> {
	const cache = await caches.open(CACHE);
	const queue = [...known];
	async function work(): Promise<void> {
		for (let path = queue.pop(); path; path = queue.pop()) {
			if (KEPT_ONCE_USED.test(path) && !(await caches.match(path, { ignoreVary: true }))) continue;
			await cache.put(path, await download(path));
		}
	}
	await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
	const deployed = await (await download(`${base}/_app/version.json`)).json();
	if (deployed.version !== version) throw new Error('The site was deployed again meanwhile.');
}

async function activate(): Promise<void> {
	const outdated = (await caches.keys()).filter(
		(name) => name.startsWith(FAMILY) && name !== CACHE
	);
	await Promise.all(outdated.map((name) => caches.delete(name)));
	await self.clients.claim();
}

async function respond(event: FetchEvent, path: string): Promise<Response> {
	const cache = await caches.open(CACHE);
	const kept = await cache.match(path, { ignoreVary: true });
	if (kept) return kept;
	const response = await fetch(event.request);
	if (response.ok && hashed.has(path)) event.waitUntil(cache.put(path, response.clone()));
	return response;
}

/** Only the page that asks may be open: it reloads, but another would be left with no files. */
async function takeOver(asker: Client): Promise<void> {
	for (let look = 0; look < LOOKS; look++) {
		const pages = await self.clients.matchAll({ includeUncontrolled: true });
		const ours = pages.filter(({ url }) => url.startsWith(self.registration.scope));
		if (ours.length === 1 && ours[0].id === asker.id) return self.skipWaiting();
		await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
	}
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => {
	if (event.data === TAKE_OVER) event.waitUntil(takeOver(event.source as Client));
});
self.addEventListener('fetch', (event) => {
	const url = new URL(event.request.url);
	const { origin, pathname } = url;
	if (event.request.method !== 'GET' || origin !== location.origin) return;
	if (known.has(pathname)) {
		// Where storage fails, the site still works online.
		event.respondWith(respond(event, pathname).catch(() => fetch(event.request)));
	} else if (known.has(`${pathname}/`)) {
		url.pathname += '/';
		event.respondWith(Response.redirect(url));
	}
});
