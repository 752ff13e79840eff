import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { sandboxAssets } from './scripts/assets/vite-plugin';

export default defineConfig({
	plugins: [sandboxAssets(), sveltekit()],
	worker: { format: 'es' }
});
