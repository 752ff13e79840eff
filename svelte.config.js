import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
	compilerOptions: {
		runes: true,
		// SvelteKit's own generated code is not ours to mend.
		warningFilter: ({ filename }) => !filename?.includes('.svelte-kit')
	},
	kit: {
		adapter: adapter(),
		prerender: {
			handleMissingId({ path, message }) {
				// On these pages the fragment is a scenario, not a place.
				if (!/\/(play|embed)\/$/.test(path)) throw new Error(message);
			}
		},
		// src/hooks.client.ts registers it, once the page has what it needs.
		serviceWorker: { register: false }
	}
};
