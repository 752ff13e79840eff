import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { sandboxAssets } from './scripts/assets/vite-plugin.ts';
import { licenceNotices } from './scripts/licences/vite-plugin.ts';

export default defineConfig({
	plugins: [sandboxAssets(), licenceNotices(), sveltekit()],
	worker: { format: 'es' }
});
