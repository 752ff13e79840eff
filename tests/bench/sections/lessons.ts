import type { Page } from '@playwright/test';
import { button, codePane, focusEditor } from '../../e2e/support/playground';
import { atMost, faster, medianOf, size, time, type Figure } from '../support/figures';
import { throttle } from '../support/network';
import { timeToOpen } from '../support/probe';
import type { Rig } from '../support/rig';
import { stock, timeStockPyodide } from '../support/stock';

const LESSON = 'lessons/skipped-join/';
const PLAYABLE = '[data-playable] [data-task]';

/** The side panes are asked for as the page becomes playable, and are not waited for. */
const scriptBytes = (page: Page): Promise<number> =>
	page.evaluate(`performance.getEntriesByType('resource')
		.filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= probe.foundAt)
		.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)`);

/** A comment makes the answer new, so that no prerendered trace can stand for it. */
async function timeCheck(page: Page): Promise<number> {
	await page.evaluate('probe.calls = []');
	await page.keyboard.type('#');
	const settled = await page.waitForFunction(
		`probe.calls.length > 1 && performance.now() - probe.calls.at(-1).answeredAt > 300 &&
			probe.calls.at(-1).answeredAt - probe.key.pauseEndsAt`,
		null,
		{ polling: 100 }
	);
	return (await settled.jsonValue()) as number;
}

export async function* lessons(rig: Rig): AsyncGenerator<Figure> {
	const coldPage = async (): Promise<Page> => {
		const page = await rig.page();
		// The browser's own first page load is no part of either time.
		await page.goto('missing').catch(() => {});
		await throttle(page);
		return page;
	};
	const stockCold = stock(await timeStockPyodide(await coldPage()));
	let page!: Page;
	const playable = await medianOf(3, async () =>
		timeToOpen((page = await coldPage()), LESSON, PLAYABLE)
	);
	yield faster('a lesson is playable, cold, at 10 Mbit/s', playable, 5, stockCold);
	yield atMost('its gzipped script until then', await scriptBytes(page), 150e3, size);

	page = await rig.page();
	await timeToOpen(page, LESSON, PLAYABLE);
	await button(page, 'Start fixing').click();
	await codePane(page).getByRole('textbox').focus();
	await focusEditor(page);
	await page.keyboard.press('ControlOrMeta+End');
	const check = await medianOf(3, () => timeCheck(page));
	yield { what: 'an edit in a lesson, checked in every case', measured: time(check) };
}
