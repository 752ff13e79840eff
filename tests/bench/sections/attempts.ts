/** What one more attempt costs through the sandbox: Python, the engine, the trace and its check. */
import type { Scenario } from '../../../src/lib/scenario/schema';
import { hourly } from '../../e2e/support/graph-scenarios';
import { BARE_PAGE } from '../support/bare-page';
import { chain, pasted } from '../support/dags';
import { compared, faster, medianOf, timeOf, type Figure } from '../support/figures';
import type { Rig } from '../support/rig';

type Timer = (scenario: Scenario) => Promise<number>;

async function eachOfThousand(time: Timer, many: Scenario, few: Scenario): Promise<number> {
	const timeFor = (scenario: Scenario): Promise<number> => medianOf(5, () => time(scenario));
	// The first second runs on WebAssembly that is not yet optimised.
	await timeFor(many);
	return ((await timeFor(many)) - (await timeFor(few))) / 1000;
}

export async function* attempts(rig: Rig): AsyncGenerator<Figure> {
	const { eachFurtherTask } = await rig.dagTest();
	const simulator = await rig.simulator();
	const inNode: Timer = (scenario) => timeOf(() => simulator.simulate(scenario));
	const inRuns = await eachOfThousand(inNode, hourly(101, 10), hourly(1, 10));
	yield faster('one Python attempt in Node, all overhead', inRuns, 200, eachFurtherTask);
	const inChain = await eachOfThousand(inNode, pasted(chain(1010)), pasted(chain(10)));
	yield compared('the same, with parsing its task', inChain, eachFurtherTask);

	const page = await rig.page();
	await page.goto(BARE_PAGE);
	const inPage: Timer = (scenario) =>
		page.evaluate(`{
			const from = performance.now();
			simulator.simulate(${JSON.stringify(scenario)}).then(() => performance.now() - from);
		}`);
	const inBrowser = await eachOfThousand(inPage, hourly(101, 10), hourly(1, 10));
	yield faster('one Python attempt in a page', inBrowser, 200, eachFurtherTask);
}
