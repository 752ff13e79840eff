/** The sandbox's browser code as a script to put in a page, away from Vite's own bundle. */
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { BROWSER_SHELL, WORKER_ASSETS } from '../../src/lib/sandbox/assets.ts';
import { inProject } from '../paths.ts';
import { assetPath } from './index.ts';

/** Where the built site keeps the assets. */
export const SITE_FOLDER = '_app/immutable/sandbox';
export const ASSETS_MODULE = 'virtual:sandbox-assets';

/** `urls` is an expression. */
export async function assetsModule(urls: string): Promise<string> {
	const shell = await readFile(await assetPath(BROWSER_SHELL), 'utf8');
	return `export const urls = ${urls}, shell = ${JSON.stringify(shell)};`;
}

/** For a page one folder below the built site's root. `code` imports from the project's root. */
export async function pageScript(code: string): Promise<string> {
	const urls: Record<string, string> = {};
	for (const asset of WORKER_ASSETS) {
		urls[asset] = `../${SITE_FOLDER}/${basename(await assetPath(asset))}`;
	}
	const assets = encodeURIComponent(await assetsModule(JSON.stringify(urls)));
	const { outputFiles } = await build({
		stdin: { contents: code, resolveDir: inProject('') },
		alias: { [ASSETS_MODULE]: `data:text/javascript,${assets}` },
		bundle: true,
		minify: true,
		target: 'es2022',
		write: false
	});
	return outputFiles[0].text;
}
