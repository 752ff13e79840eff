import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser';
import { SUB_PATH } from './tests/support/static-host';

const port = Number(process.env.E2E_PORT ?? 4173);
/** Tests run against `build/`, unless this names a site that is already being served. */
const site = process.env.E2E_SITE;
const baseURL = site ?? `http://127.0.0.1:${port}${SUB_PATH}`;

export default defineConfig({
	testDir: 'tests/e2e',
	fullyParallel: true,
	workers: 2,
	forbidOnly: Boolean(process.env.CI),
	timeout: 120_000,
	expect: { timeout: 30_000 },
	reporter: 'list',
	use: {
		baseURL,
		viewport: { width: 1440, height: 900 },
		// Each test would otherwise download the whole site, and `page.route` would miss requests.
		serviceWorkers: 'block',
		// Drawing motion without a GPU is slow, so only the graph's own tests have it.
		reducedMotion: 'reduce',
		launchOptions: {
			executablePath: findBrowser('shell'),
			args: [
				'--disable-background-networking',
				'--disable-component-update',
				'--disable-gpu',
				// No test runs Python long enough to repay the optimising compiler.
				'--js-flags=--liftoff-only'
			]
		}
	},
	webServer: site
		? undefined
		: { command: `npm exec -- tsx tests/support/static-host.ts build ${port}`, url: baseURL }
});
