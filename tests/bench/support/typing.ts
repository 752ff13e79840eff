/** Edits `chain` in the playground with real keys. */
import type { Page } from '@playwright/test';

import { playPath } from '../../e2e/support/graph-scenarios';
import { focusEditor } from '../../e2e/support/playground';
import { chain, pasted } from './dags';
import { taskIn, timeKeys, untilQuiet } from './probe';

export async function openChain(page: Page, tasks: number): Promise<void> {
	await page.goto(playPath(pasted(chain(tasks))));
	await focusEditor(page);
	await untilQuiet(page);
	await page.keyboard.press('ControlOrMeta+End');
}

/** From the end of the typing pause to the frame that shows the result. */
const timeEdit = async (page: Page, keys: string[], shows: string): Promise<number> =>
	(await timeKeys(page, keys, shows)).fromPause;

/** Breaks the tasks in even rounds and mends them in odd ones. The graph keeps its shape. */
export const changeStates = (page: Page, round: number): Promise<number> =>
	round % 2 === 0
		? timeEdit(page, ['Backspace', '1'], taskIn('step_0', 'failed'))
		: timeEdit(page, ['Backspace', '0'], taskIn('step_0', 'success'));

/** Changes the number of tasks, so that the graph is laid out again. */
export async function changeShape(page: Page, round: number): Promise<number> {
	const version = `${round + 1}`;
	const erase = Array<string>(`${round}`.length).fill('Backspace');
	const keys = ['ArrowUp', 'End', 'ArrowLeft', ...erase, ...version];
	const took = await timeEdit(page, keys, `[data-task="last_${version}"]`);
	await page.keyboard.press('ControlOrMeta+End');
	return took;
}

/** Undoes a breaking edit, or redoes it. These have no pause for the simulation to run in. */
export async function stepThroughHistory(page: Page, round: number): Promise<number> {
	const [key, state] = round % 2 === 0 ? ['z', 'success'] : ['Shift+z', 'failed'];
	return (await timeKeys(page, [`ControlOrMeta+${key}`], taskIn('step_0', state))).fromKey;
}
