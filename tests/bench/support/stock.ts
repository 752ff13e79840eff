import type { Page } from '@playwright/test';
import type { Yardstick } from './figures';
import { STOCK_PYODIDE } from './host';

export const stock = (ms: number): Yardstick => ({ name: 'stock Pyodide', ms });

/** From the start of navigation until stock Pyodide has printed 1. */
export async function timeStockPyodide(page: Page): Promise<number> {
	await page.goto('about:blank');
	await page.goto(STOCK_PYODIDE, { waitUntil: 'commit' });
	const printed = await page.waitForFunction('window.printedAt', null, { polling: 100 });
	return (await printed.jsonValue()) as number;
}
