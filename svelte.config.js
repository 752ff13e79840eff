import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
	compilerOptions: { runes: true },
	kit: {
		adapter: adapter(),
		// src/hooks.client.ts registers it, once the page has what it needs.
		serviceWorker: { register: false }
	}
};
