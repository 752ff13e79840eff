/** From the start of the playground's navigation until Python, with our packages, is ready. */
import type { Page } from '@playwright/test';
import { faster, medianOf, time, type Figure } from '../support/figures';
import { throttle } from '../support/network';
import type { Rig } from '../support/rig';
import { stock, timeStockPyodide } from '../support/stock';

async function timePython(page: Page): Promise<number> {
	await page.goto('about:blank');
	await page.goto('play/', { waitUntil: 'commit' });
	const ready = await page.waitForFunction('window.probe?.pythonReadyAt', null, { polling: 100 });
	return (await ready.jsonValue()) as number;
}

export async function* start(rig: Rig): AsyncGenerator<Figure> {
	let page = await rig.page();
	await timeStockPyodide(page);
	const stockWarm = stock(await medianOf(3, () => timeStockPyodide(page)));
	await timePython(page);
	const warm = await medianOf(5, () => timePython(page));
	yield faster('Python is ready in the playground, warm cache', warm, 3, stockWarm);

	page = await rig.page();
	await throttle(page);
	yield { what: 'the same, cold, at 10 Mbit/s', measured: time(await timePython(page)) };
}
