/** Edits `chain` in the playground with real keys. */
import type { Page } from '@playwright/test';
import { playPath } from '../../e2e/support/graph-scenarios';
import { focusEditor } from '../../e2e/support/playground';
import { chain, pasted } from './dags';
import { taskIn, timeReaction, untilQuiet } from './probe';

export async function openChain(page: Page, tasks: number): Promise<void> {
	await page.goto(playPath(pasted(chain(tasks))));
	await focusEditor(page);
	await untilQuiet(page);
	await page.keyboard.press('ControlOrMeta+End');
}

/** From the end of the typing pause to the frame that shows the result. */
async function timeEdit(page: Page, keys: string[], shows: string): Promise<number> {
	const type = async (): Promise<void> => {
		for (const key of keys) await page.keyboard.press(key);
	};
	const { askedAt, paintedAt } = await timeReaction(page, type, shows);
	return paintedAt - askedAt;
}

/** Breaks the tasks in even rounds and mends them in odd ones. The graph keeps its shape. */
export const changeStates = (page: Page, round: number): Promise<number> =>
	round % 2 === 0
		? timeEdit(page, ['Backspace', '1'], taskIn('step_0', 'failed'))
		: timeEdit(page, ['Backspace', '0'], taskIn('step_0', 'success'));

/** Changes the number of tasks, so that the graph is laid out again. */
export async function changeShape(page: Page, round: number): Promise<number> {
	const version = `${round + 1}`;
	const erase = Array<string>(`${round}`.length).fill('Backspace');
	const keys = ['ArrowUp', 'End', 'ArrowLeft', ...erase, ...version, 'ControlOrMeta+End'];
	return timeEdit(page, keys, `[data-task="last_${version}"]`);
}
