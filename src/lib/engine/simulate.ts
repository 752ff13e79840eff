import type { Scenario } from '../scenario/schema';
import { deploy } from './actions/deploy';
import { perform } from './actions/perform';
import type { Runtime } from './contracts/runtime';
import type { LogRef, Trace, TryLog } from './contracts/trace';
import { PHASE } from './deployment/agenda';
import type { Deployment } from './deployment/deployment';
import { LimitReached } from './deployment/ledger';
import { open } from './opening';
import { playInstant, type Checkpoint } from './scheduler/loop';
import { DAY, toInstant } from './time';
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

/** How far a fitted window may grow: enough for one sensor to poke its way to the default timeout. */
const OVERTIME = { length: 8 * DAY, runs: 24, events: 12_000 };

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

/** The one function: the same scenario always gives the same trace. */
export async function simulate(
	scenario: Scenario,
	runtime: Runtime,
	options: SimulateOptions = {}
): Promise<Simulation> {
	const { deployment, folder, window } = await open(scenario, runtime);
	const { agenda, ledger, runs, start } = deployment;
	const checkpoint = checkpointFor(deployment, window.until, options);
	const end = toInstant(start, window.until);
	let stopped: Trace['stopped'] = null;
	try {
		deploy(deployment, folder);
		for (const [index, action] of window.actions.entries()) {
			agenda.add(toInstant(start, action.at), PHASE.action, () =>
				perform(deployment, action, index)
			);
		}
		await playInstant(deployment, checkpoint);
		await playWhile(deployment, checkpoint, (next) => next <= end);
		if (scenario.until === undefined) {
			// A fitted window grows until the runs that it began have played out.
			const begun = runs.filter((run) => !run.finished);
			const mostRuns = runs.length + OVERTIME.runs;
			const mostEvents = ledger.events + OVERTIME.events;
			await playWhile(
				deployment,
				checkpoint,
				(next) =>
					next <= end + OVERTIME.length &&
					runs.length < mostRuns &&
					ledger.events < mostEvents &&
					begun.some((run) => run.busy > 0)
			);
		}
	} catch (error) {
		if (!(error instanceof LimitReached)) throw error;
		stopped = { limit: error.limit, at: deployment.moment };
	}
	const until = Math.max(window.until, deployment.moment);
	return {
		trace: assembleTrace(deployment, { ...window, until }, stopped),
		logs({ run, instance }) {
			const found = runs.at(run);
			if (instance === null) return found?.log ? [found.log] : [];
			return found?.instances.at(instance)?.logs ?? [];
		}
	};
}
