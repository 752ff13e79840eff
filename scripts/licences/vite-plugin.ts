import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { WORKER_ASSETS } from '../../src/lib/sandbox/assets.ts';
import { assetPath } from '../assets/index.ts';
import { inputsOf } from '../assets/cache.ts';
import { noticesFor } from './notices.ts';

const FILE = 'licenses.txt';

/** Writes the notices of all that the site bundles to its root. */
export function licenceNotices(): Plugin {
	return {
		name: 'windtunnel-licence-notices',
		applyToEnvironment: ({ config }) => config.consumer === 'client',
		async generateBundle(_, bundle) {
			await Promise.all(WORKER_ASSETS.map(assetPath));
			const sources = Object.values(bundle).flatMap((file) =>
				file.type === 'chunk' ? file.moduleIds : file.originalFileNames.map((name) => resolve(name))
			);
			const source = noticesFor([...sources, ...WORKER_ASSETS.flatMap(inputsOf)]);
			this.emitFile({ type: 'asset', fileName: FILE, source });
		}
	};
}
