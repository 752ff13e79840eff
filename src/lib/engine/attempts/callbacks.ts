/** Runs the user's callbacks. They take no time, and nothing that they raise changes a state. */
import type { CallbackRequest } from '../contracts/runtime';
import type { TaskSpec } from '../contracts/spec';
import type { Effect, Raised, Sought, Step } from '../contracts/step';
import type { Instance } from '../deployment/instance';
import type { Run } from '../deployment/run';
import { metastoreOf } from '../metastore/metastore';
import { instanceRecord, runRecord } from '../metastore/records';
import { streamSeed } from '../random';
import { applyWrite } from './effects';
import { streamOf } from './faults';
import { recordStep, writeLines } from './logs';

function ask(
	instance: Instance,
	event: CallbackRequest['event'],
	attemptId: number | null,
	error: Raised | null
): Step | Promise<Step> {
	const { deployment } = instance.run;
	const request = {
		event,
		run: runRecord(instance.run),
		now: deployment.now,
		seed: streamSeed(...streamOf(instance), event),
		instance: { ...instanceRecord(instance), attemptId },
		error,
		reason: null
	};
	return deployment.runtime.callback(request, metastoreOf(deployment));
}

/** What an `ExternalTaskMarker` points at. Airflow renders its templates when it is cleared. */
export async function renderMarker(
	marker: Instance
): Promise<Extract<Sought, { kind: 'external' }> | null> {
	const { sought } = await ask(marker, 'cleared', null, null);
	return sought?.kind === 'external' ? sought : null;
}

export async function callTaskBack(
	instance: Instance,
	event: TaskSpec['callbacks'][number],
	attemptId: number | null,
	error: Raised | null
): Promise<Effect[]> {
	if (!instance.spec.callbacks.includes(event)) return [];
	const step = await ask(instance, event, attemptId, error);
	recordStep(instance, { ...step, guess: null });
	for (const effect of step.effects) applyWrite(instance, effect);
	return step.effects;
}

export async function callDagBack(
	run: Run,
	event: 'success' | 'failure',
	reason: string
): Promise<void> {
	if (!run.graph.spec.callbacks.includes(event)) return;
	const { deployment, dag } = run;
	const seed = streamSeed(deployment.scenario.seed, dag.id, run.stream, event);
	const request = { event, run: runRecord(run), now: deployment.now, seed, reason };
	const step = await deployment.runtime.callback(
		{ ...request, instance: null, error: null },
		metastoreOf(deployment)
	);
	run.log ??= { tryNumber: 0, lines: [], rendered: [] };
	writeLines(deployment, run.log, step.logs);
	deployment.ledger.gaps(step);
	for (const effect of step.effects)
		if (effect.kind === 'variable') deployment.setVariable(effect.key, effect.value);
}
