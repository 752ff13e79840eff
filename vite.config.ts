import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { sandboxAssets } from './scripts/assets/vite-plugin';
import { licenceNotices } from './scripts/licences/vite-plugin';

export default defineConfig({
	plugins: [sandboxAssets(), licenceNotices(), sveltekit()],
	worker: { format: 'es' }
});
