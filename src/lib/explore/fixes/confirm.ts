/** A fix is offered only when the edited code has been searched again. */
import type { DagSpec } from '../../engine/contracts/spec';
import { open } from '../../engine/opening';
import type { Scenario } from '../../scenario/schema';
import type { Laboratory } from '../laboratory';
import { causesOnce } from '../symptoms/causes-once';
import { survey, symptomKey, type Survey } from '../symptoms/survey';
import type { Symptom } from '../symptoms/symptom';
import { endlessWaits, type Wait } from '../symptoms/waiting';
import { remediesFor, remediesForWait, type Edit } from './remedies';

const edited = (scenario: Scenario, { file, source }: Edit): Scenario => ({
	...scenario,
	files: { ...scenario.files, [file]: source }
});

/** The DAG's shape, and every task's rule but one. */
const shapeOf = (dag: DagSpec, except: string): string =>
	JSON.stringify(
		dag.tasks.map(({ id, upstream, triggerRule }) => [id, upstream, id === except || triggerRule])
	);

export async function fixForSymptom(
	laboratory: Laboratory,
	dag: DagSpec,
	symptom: Symptom,
	before: Survey,
	budget: number
): Promise<Edit | null> {
	const { base, runtime, pace } = laboratory;
	const { id } = symptom.node;
	const known = new Set(before.symptoms.map(symptomKey));
	known.delete(symptomKey(symptom));
	const task = dag.tasks[symptom.node.index];
	for (const edit of remediesFor(symptom, task, base.files)) {
		const { folder } = await open(edited(base, edit), runtime);
		const mended = folder.dags.find((one) => one.id === dag.id);
		if (!mended || shapeOf(mended, id) !== shapeOf(dag, id)) continue;
		if (mended.tasks[symptom.node.index].triggerRule === task.triggerRule) continue;
		const { symptoms } = await survey(mended, laboratory, pace, budget);
		const remains = symptoms.some((one) => symptomKey(one) === symptomKey(symptom));
		return !remains && causesOnce(symptoms).every((one) => known.has(symptomKey(one)))
			? edit
			: null;
	}
	return null;
}

/** `scenario` is the whole window in which the wait was seen, so that every run must be mended. */
export async function fixForWait(
	laboratory: Laboratory,
	wait: Wait,
	scenario: Scenario
): Promise<Edit | null> {
	for (const edit of remediesForWait(wait, laboratory.dags, scenario.files)) {
		const trace = await laboratory.simulate(edited(scenario, edit));
		const loads = trace.folders[0].folder.dags.length === laboratory.dags.length;
		const remains = endlessWaits(trace).some(
			({ kind, run, task }) => kind === wait.kind && run.dag === wait.run.dag && task === wait.task
		);
		if (loads && !remains) return edit;
	}
	return null;
}
