/** What one more attempt costs through the sandbox: Python, the engine, the trace and its check. */
import type { Scenario } from '../../../src/lib/scenario/schema';
import { hourly } from '../../e2e/support/graph-scenarios';
import { chain, pasted } from '../support/dags';
import { compared, faster, medianOf, timeOf, type Figure } from '../support/figures';
import type { Rig } from '../support/rig';

export async function* attempts(rig: Rig): AsyncGenerator<Figure> {
	const { eachFurtherTask } = await rig.dagTest();
	const simulator = await rig.simulator();
	const timeFor = (scenario: Scenario): Promise<number> =>
		medianOf(5, () => timeOf(() => simulator.simulate(scenario)));
	const eachOfThousand = async (many: Scenario, few: Scenario): Promise<number> =>
		((await timeFor(many)) - (await timeFor(few))) / 1000;

	// The first second runs on WebAssembly that is not yet optimised.
	await timeFor(hourly(101, 10));
	const inRuns = await eachOfThousand(hourly(101, 10), hourly(1, 10));
	yield faster('one Python attempt, all overhead', inRuns, 200, eachFurtherTask);
	const inChain = await eachOfThousand(pasted(chain(1010)), pasted(chain(10)));
	yield compared('the same, with parsing its task', inChain, eachFurtherTask);
}
