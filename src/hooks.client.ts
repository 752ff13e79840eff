import type { ClientInit } from '@sveltejs/kit';
import { dev } from '$app/environment';
import { registerServiceWorker } from '$lib/ui/offline/register';
import { warmUpPython } from '$lib/ui/session/page-simulator';

export const init: ClientInit = () => {
	// Python takes longer to start than the playground, so it goes first.
	if (location.pathname.endsWith('/play/')) void warmUpPython();
	// The reader of a blog has not asked for the whole site. Private windows may refuse a worker.
	if (!dev && window === top) registerServiceWorker().catch(() => {});
};
