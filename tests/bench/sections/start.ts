/** From the start of navigation until Python, with our packages, is ready. */
import type { Page } from '@playwright/test';
import { BARE_PAGE } from '../support/bare-page';
import { compared, faster, median, time, type Figure } from '../support/figures';
import { throttle } from '../support/network';
import type { Rig } from '../support/rig';
import { stock, timeStockPyodide } from '../support/stock';

const PLAYGROUND = 'play/';
const ROUNDS = 8;

async function timePython(page: Page, path: string): Promise<number> {
	await page.goto('about:blank');
	await page.goto(path, { waitUntil: 'commit' });
	const ready = await page.waitForFunction('window.probe?.pythonReadyAt', null, { polling: 100 });
	return (await ready.jsonValue()) as number;
}

export async function* start(rig: Rig): AsyncGenerator<Figure> {
	let page = await rig.page('allow');
	// A visitor who comes back has the site in the service worker's cache.
	await timePython(page, PLAYGROUND);
	await page.waitForFunction('navigator.serviceWorker.controller', null, { polling: 500 });
	// Taken in turn, so that a busy spell slows each. The first round fills the caches.
	const rounds: number[][] = [];
	while (rounds.length < ROUNDS) {
		const theirs = await timeStockPyodide(page);
		rounds.push([theirs, await timePython(page, BARE_PAGE), await timePython(page, PLAYGROUND)]);
	}
	const [theirs, bare, playground] = rounds[0].map((_, column) =>
		median(rounds.slice(1).map((round) => round[column]))
	);
	yield faster('Python is ready on an empty page, warm cache', bare, 3, stock(theirs));
	yield compared('the same, while the playground is drawn', playground, stock(theirs));

	page = await rig.page();
	await throttle(page);
	const cold = await timePython(page, PLAYGROUND);
	yield { what: 'Python is ready, cold, at 10 Mbit/s', measured: time(cold) };
}
