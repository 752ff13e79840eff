import { faster, medianOf, time, type Figure } from '../support/figures';
import type { Rig } from '../support/rig';
import { changeShape, changeStates, openChain } from '../support/typing';

export async function* editing(rig: Rig): AsyncGenerator<Figure> {
	const { tenTasks } = await rig.dagTest();
	const page = await rig.page();
	await openChain(page, 10);
	const states = await medianOf(20, (round) => changeStates(page, round));
	yield faster('edit to new states on screen, 10 tasks', states, 50, tenTasks);
	const shape = await medianOf(7, (round) => changeShape(page, round));
	yield { what: 'edit to a new layout on screen, 10 tasks', measured: time(shape) };

	await page.goto('about:blank');
	await openChain(page, 500);
	const manyStates = await medianOf(4, (round) => changeStates(page, round));
	yield { what: 'edit to new states on screen, 500 tasks', measured: time(manyStates) };
	const largeShape = await medianOf(1, (round) => changeShape(page, round));
	yield { what: 'edit to a new layout on screen, 500 tasks', measured: time(largeShape) };
}
