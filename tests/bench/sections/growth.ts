/** Each input at a tenth of its size and whole, in a sandbox of its own. */
import type { Scenario } from '../../../src/lib/scenario/schema';
import { hourly, mesh } from '../../e2e/support/graph-scenarios';
import { mapped, sensor } from '../support/dags';
import { medianOf, size, time, timeOf, times, type Figure } from '../support/figures';
import { nodeSandboxMemory } from '../support/processes';
import type { Rig } from '../support/rig';

const MOST = 12;

const INPUTS: [string, Scenario, Scenario][] = [
	['500 to 5,000 tasks', mesh(500, 20), mesh(5000, 20)],
	['876 hourly runs of 3 tasks, to a year', hourly(876, 3), hourly(8760, 3)],
	['a sensor of 17 hours, to seven days', sensor(0.7), sensor(7)],
	['102 to 1,024 mapped tasks', mapped(102), mapped(1024)]
];

export async function* growth(rig: Rig): AsyncGenerator<Figure> {
	for (const [what, tenth, whole] of INPUTS) {
		const simulator = await rig.simulator();
		const timeFor = (scenario: Scenario): Promise<number> =>
			timeOf(async () => {
				const { runs, stopped } = await simulator.simulate(scenario);
				if (stopped || runs.length === 0) throw new Error(`It did not play out: ${what}`);
			});
		// The first few are slow, which would flatter the ratio.
		await timeFor(tenth);
		const [before, memoryBefore] = [await medianOf(3, () => timeFor(tenth)), nodeSandboxMemory()];
		const [after, memoryAfter] = [await timeFor(whole), nodeSandboxMemory()];
		const [slower, larger] = [after / before, memoryAfter / memoryBefore];
		yield {
			what,
			measured: `${time(after)}, ${times(slower)}; ${size(memoryAfter)}, ${times(larger)}`,
			goal: { text: `at most ${MOST}× time and memory`, met: Math.max(slower, larger) <= MOST }
		};
	}
}
