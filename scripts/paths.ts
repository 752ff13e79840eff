import { fileURLToPath } from 'node:url';

/** The absolute path of something in the checkout. */
export const inProject = (path: string): string =>
	fileURLToPath(new URL(`../${path}`, import.meta.url));
