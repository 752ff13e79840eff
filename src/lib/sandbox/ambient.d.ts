/** Made by the Vite plugin in scripts/assets/. */
declare module 'virtual:sandbox-urls' {
	export const urls: Record<import('./assets').BrowserAsset, string>;
}

declare module 'pyodide/pyodide.asm.mjs' {
	const createPyodideModule: NonNullable<import('pyodide').PyodideConfig['createPyodideModule']>;
	export default createPyodideModule;
}
