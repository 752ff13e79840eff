import type { Page } from '@playwright/test';

/** Holds the page to 10 Mbit/s with 20 ms a request. */
export async function throttle(page: Page): Promise<void> {
	const devtools = await page.context().newCDPSession(page);
	await devtools.send('Network.enable');
	await devtools.send('Network.emulateNetworkConditions', {
		offline: false,
		latency: 20,
		downloadThroughput: 10e6 / 8,
		uploadThroughput: 10e6 / 8
	});
}
