import type { Scenario } from '../scenario/schema';
import { deploy } from './actions/deploy';
import { perform } from './actions/perform';
import type { Runtime } from './contracts/runtime';
import type { LogRef, Trace, TryLog } from './contracts/trace';
import { PHASE } from './deployment/agenda';
import type { Deployment } from './deployment/deployment';
import { LimitReached } from './deployment/ledger';
import { open } from './opening';
import { overtimeFor, triggersForIdle } from './overtime';
import { playInstant, type Checkpoint } from './scheduler/loop';
import { toInstant } from './time';
import { assembleTrace } from './trace/assemble';

export interface SimulateOptions {
	signal?: { throwIfAborted(): void };
	/** From 0 to 1, by simulated time. */
	onProgress?: (fraction: number) => void;
	/** Called every few events. The engine has no timers, so this is where a host can yield. */
	breathe?: () => void | Promise<void>;
}

export interface Simulation {
	trace: Trace;
	logs(ref: LogRef): TryLog[];
}

const CHECKPOINTS_PER_BREATH = 16;

function checkpointFor(
	deployment: Deployment,
	until: number,
	options: SimulateOptions
): Checkpoint {
	let passed = 0;
	return () => {
		deployment.ledger.checkLimits();
		options.signal?.throwIfAborted();
		if (++passed % CHECKPOINTS_PER_BREATH !== 0) return;
		options.onProgress?.(Math.min(deployment.moment / (until || 1), 1));
		return options.breathe?.();
	};
}

async function playWhile(
	deployment: Deployment,
	checkpoint: Checkpoint,
	goOn: (next: number) => boolean
): Promise<void> {
	const { agenda } = deployment;
	for (let next = agenda.peek(); next && goOn(next.at); next = agenda.peek()) {
		deployment.now = next.at;
		await playInstant(deployment, checkpoint);
	}
}

/** Plays the window, and lengthens it where it was fitted. */
async function play(
	deployment: Deployment,
	window: Trace['window'],
	checkpoint: Checkpoint
): Promise<void> {
	const { agenda, start, scenario } = deployment;
	let booked = 0;
	const playToEnd = async (): Promise<void> => {
		for (; booked < window.actions.length; booked++) {
			const [action, index] = [window.actions[booked], booked];
			agenda.add(toInstant(start, action.at), PHASE.action, () =>
				perform(deployment, action, index)
			);
		}
		const end = toInstant(start, window.until);
		await playInstant(deployment, checkpoint);
		await playWhile(deployment, checkpoint, (next) => next <= end);
		if (scenario.until !== undefined) return;
		await playWhile(deployment, checkpoint, overtimeFor(deployment, end));
		window.until = Math.max(window.until, deployment.moment);
	};
	await playToEnd();
	const triggers =
		scenario.until === undefined ? triggersForIdle(deployment, window.until + 1) : [];
	if (triggers.length === 0) return;
	window.until += 1;
	window.actions = [...window.actions, ...triggers];
	await playToEnd();
}

/** The one function: the same scenario always gives the same trace. */
export async function simulate(
	scenario: Scenario,
	runtime: Runtime,
	options: SimulateOptions = {}
): Promise<Simulation> {
	const { deployment, folder, window } = await open(scenario, runtime);
	const { runs } = deployment;
	let stopped: Trace['stopped'] = null;
	try {
		deploy(deployment, folder);
		await play(deployment, window, checkpointFor(deployment, window.until, options));
	} catch (error) {
		if (!(error instanceof LimitReached)) throw error;
		const { limit, backlog } = error;
		stopped = { limit, at: deployment.moment, ...(backlog && { backlog }) };
		window.until = Math.max(window.until, stopped.at);
	}
	return {
		trace: assembleTrace(deployment, window, stopped),
		logs({ run, instance }) {
			const found = runs.at(run);
			if (instance === null) return found?.log ? [found.log] : [];
			return found?.instances.at(instance)?.logs ?? [];
		}
	};
}
