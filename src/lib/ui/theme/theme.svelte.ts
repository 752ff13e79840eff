import { MediaQuery } from 'svelte/reactivity';

type Scheme = 'light' | 'dark';

/** `app.html` reads this before the first paint. */
const STORAGE_KEY = 'windtunnel:theme';

/** The system's colour scheme, unless the user has chosen one. */
class Theme {
	readonly #systemIsDark = new MediaQuery('prefers-color-scheme: dark');
	#chosen = $state(globalThis.document?.documentElement.dataset.theme as Scheme | undefined);

	get current(): Scheme {
		return this.#chosen ?? (this.#systemIsDark.current ? 'dark' : 'light');
	}

	toggle(): void {
		const scheme = this.current === 'dark' ? 'light' : 'dark';
		document.documentElement.dataset.theme = this.#chosen = scheme;
		try {
			localStorage.setItem(STORAGE_KEY, scheme);
		} catch {
			// Storage is full or disabled: the choice lasts as long as the page.
		}
	}
}

export const theme = new Theme();
