import type { ClientInit } from '@sveltejs/kit';
import { dev } from '$app/environment';
import { registerServiceWorker } from '$lib/ui/offline/register';

export const init: ClientInit = () => {
	// The reader of a blog has not asked for the whole site. Private windows may refuse a worker.
	if (!dev && window === top) registerServiceWorker().catch(() => {});
};
