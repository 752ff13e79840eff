/** Until Python, with our packages, is ready in the playground. */
import type { Page } from '@playwright/test';
import { faster, median, time, type Figure } from '../support/figures';
import { throttle } from '../support/network';
import type { Rig } from '../support/rig';
import { stock, timeStockPyodide } from '../support/stock';

/** From the start of navigation. */
interface Start {
	openedAt: number;
	readyAt: number;
}

const ROUNDS = 6;

async function timePython(page: Page): Promise<Start> {
	await page.goto('about:blank');
	await page.goto('play/', { waitUntil: 'commit' });
	const ready = await page.waitForFunction('window.probe?.python', null, { polling: 100 });
	return (await ready.jsonValue()) as Start;
}

export async function* start(rig: Rig): AsyncGenerator<Figure> {
	let page = await rig.page('allow');
	// A visitor who comes back has the site in the service worker's cache.
	await timePython(page);
	await page.waitForFunction('navigator.serviceWorker.controller', null, { polling: 500 });
	// Taken in turn, so that a busy spell slows both. The first round fills the cache.
	const rounds: (Start & { theirs: number })[] = [];
	while (rounds.length < ROUNDS) {
		rounds.push({ theirs: await timeStockPyodide(page), ...(await timePython(page)) });
	}
	const warm = (pick: (round: (typeof rounds)[number]) => number): number =>
		median(rounds.slice(1).map(pick));
	const theirs = stock(warm(({ theirs }) => theirs));
	const ready = warm(({ readyAt }) => readyAt);
	yield faster('Python is ready in the playground, warm cache', ready, 3, theirs);
	const alone = warm(({ openedAt, readyAt }) => readyAt - openedAt);
	yield { what: 'of that, after the page has asked for it', measured: time(alone) };

	page = await rig.page();
	await throttle(page);
	const cold = await timePython(page);
	yield { what: 'Python is ready, cold, at 10 Mbit/s', measured: time(cold.readyAt) };
}
