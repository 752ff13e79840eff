import type { Runtime } from '../../engine/contracts/runtime';
import { simulate } from '../../engine/simulate';
import { findCauses } from '../../explore/causes';
import { explore } from '../../explore/explore';
import type { Scenario } from '../../scenario/schema';
import type { Call, Reply, Requests, WorkerMessage } from '../protocol';
import { sendRunsAhead } from './instalments';
import type { Pace } from './pace';

type Calls = { [Name in Call]: (request: Requests[Name], pace: Pace) => Promise<Reply<Name>> };
type Simulation = Awaited<ReturnType<typeof simulate>>;

/** A run of slow tasks is not a stuck worker, so each one counts as a sign of life. */
const paced = (runtime: Runtime, pace: Pace): Runtime => ({
	...runtime,
	start: (...step) => (pace.pulse(), runtime.start(...step)),
	resume: (...step) => (pace.pulse(), runtime.resume(...step)),
	callback: (...step) => (pace.pulse(), runtime.callback(...step))
});

export function createCalls(runtime: Runtime, send: (message: WorkerMessage) => void): Calls {
	let last: { key: string; logs: Simulation['logs'] } | undefined;
	const keyOf = (scenario: Scenario): string => JSON.stringify({ ...scenario, view: undefined });

	async function run(scenario: Scenario, pace: Pace): Promise<Simulation> {
		last = undefined;
		const { breathe, onProgress } = pace;
		const simulation = await simulate(scenario, paced(runtime, pace), { breathe, onProgress });
		last = { key: keyOf(scenario), logs: (ref) => simulation.logs(ref) };
		return simulation;
	}

	return {
		simulate: async ({ scenario }, pace) => sendRunsAhead((await run(scenario, pace)).trace, send),
		logs: async ({ scenario, ref }, pace) =>
			(last?.key === keyOf(scenario) ? last : await run(scenario, pace)).logs(ref),
		explore: ({ scenario }, pace) => explore(scenario, paced(runtime, pace), pace),
		causes: ({ scenario, question }, pace) =>
			findCauses(scenario, question, paced(runtime, pace), pace)
	};
}
