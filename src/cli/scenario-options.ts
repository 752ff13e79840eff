/** The options with which `run` and `link` shape a scenario. */
import type { Trace } from '../lib/engine/contracts/trace';
import { quote } from '../lib/scenario/error';
import type { Fault, Scenario } from '../lib/scenario/schema';
import type { Simulator } from '../lib/sandbox/simulator';
import { integerOption, releaseOption, UsageError } from './command';
import { readInput } from './input';

const TASKS_LISTED = 20;

export const SCENARIO_OPTIONS = {
	fail: { type: 'string', multiple: true },
	seed: { type: 'string' },
	airflow: { type: 'string' }
} as const;

export const SCENARIO_HELP = `  --fail TASK       make every attempt of a task fail; DAG:TASK picks one DAG; may be repeated
  --seed N          the seed of everything random (default: 1)
  --airflow X       2.10 or 3.1 (default: 3.1 if the code imports airflow.sdk, else 2.10)`;

function faultsFor(name: string, trace: Trace): Fault[] {
	const tasks = trace.folders.flatMap(({ folder }) =>
		folder.dags.flatMap((dag) => dag.tasks.map((task) => ({ dag: dag.id, task: task.id })))
	);
	const found = tasks.filter(({ dag, task }) => name === task || name === `${dag}:${task}`);
	// Where the code does not load, its own error says more than a missing task would.
	if (found.length > 0 || tasks.length === 0) {
		return found.map((target) => ({ ...target, outcome: 'fail' }));
	}
	const ids = [...new Set(tasks.map(({ task }) => task))];
	const listed = ids.slice(0, TASKS_LISTED).join(', ') + (ids.length > TASKS_LISTED ? ', …' : '');
	throw new UsageError(`There is no task ${quote(name)} to fail. The tasks are: ${listed}.`);
}

/** The simulator is used only to find the tasks that `--fail` names. */
export async function shapeScenario(
	paths: string[],
	options: { fail?: string[]; seed?: string; airflow?: string },
	simulator: Simulator
): Promise<Scenario> {
	const seed = integerOption('seed', options.seed);
	const release = releaseOption(options.airflow);
	if (paths.length === 0) throw new UsageError('Name a DAG file, a folder or a scenario.');
	const input = readInput(paths, release);
	const scenario = { ...input, seed: seed ?? input.seed };
	if (!options.fail) return scenario;
	const trace = await simulator.simulate(scenario);
	const faults = options.fail.flatMap((name) => faultsFor(name, trace));
	return { ...scenario, faults: [...scenario.faults, ...faults] };
}
