/** Opening a link with a warm cache: Python's start, the simulation, the layout and the frame. */
import { hourly, mesh, playPath } from '../../e2e/support/graph-scenarios';
import { pasted, TYPICAL } from '../support/dags';
import { time, type Figure } from '../support/figures';
import { taskIn, timeToOpen } from '../support/probe';
import type { Rig } from '../support/rig';

const LINKS = [
	['a link to its graph, 15 tasks', pasted(TYPICAL), taskIn('choose', 'success')],
	['a link to its graph, 500 tasks', mesh(500, 20), taskIn('step_499', 'success')],
	['a link to its grid, a year of hourly runs', hourly(8760, 3), '[aria-colcount="8760"]']
] as const;

export async function* links(rig: Rig): AsyncGenerator<Figure> {
	const page = await rig.page();
	await timeToOpen(page, playPath(LINKS[0][1]), LINKS[0][2]);
	for (const [what, scenario, shows] of LINKS) {
		yield { what, measured: time(await timeToOpen(page, playPath(scenario), shows)) };
	}
}
