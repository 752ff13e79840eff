import type { AdapterLibraries } from '../adapters';

export type BashModule = typeof import('just-bash/browser');

/** The heavy parts, which are fetched only when user code first needs one. */
export interface Libraries extends AdapterLibraries {
	bash(): Promise<BashModule>;
}
