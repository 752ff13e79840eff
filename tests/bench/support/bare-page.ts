/** A page with nothing on it but our Python, to hold beside stock Pyodide's. */
import { basename } from 'node:path';
import { build } from 'esbuild';
import { assetPath } from '../../../scripts/assets';
import { SITE_FOLDER } from '../../../scripts/assets/vite-plugin';
import { inProject } from '../../../scripts/paths';
import { BOOT_ASSETS, BROWSER_SHELL } from '../../../src/lib/sandbox/assets';

export const BARE_PAGE = 'bare/';

/** It uses the built site's own assets. */
export async function barePage(): Promise<string> {
	const urls: Record<string, string> = {};
	for (const asset of [BROWSER_SHELL, ...BOOT_ASSETS] as const) {
		urls[asset] = `/${SITE_FOLDER}/${basename(await assetPath(asset))}`;
	}
	const { outputFiles } = await build({
		stdin: {
			contents: `import { createBrowserSimulator } from './src/lib/sandbox/browser';
				createBrowserSimulator().warmUp();`,
			resolveDir: inProject('')
		},
		alias: {
			'virtual:sandbox-urls': `data:text/javascript,export const urls = ${JSON.stringify(urls)}`
		},
		bundle: true,
		minify: true,
		write: false
	});
	return `<!doctype html><body><script>${outputFiles[0].text}</script>`;
}
