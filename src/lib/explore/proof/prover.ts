/** Nothing is reported on the model's word: the user's real code must show it through `simulate`. */
import type { DagSpec } from '../../engine/contracts/spec';
import { instancesOf, stateAt } from '../../engine/trace/lookup';
import type { Fault, Scenario } from '../../scenario/schema';
import { firstRunOf, sizeOf, type Laboratory } from '../laboratory';
import type { Script } from '../symptoms/symptom';
import { FaultWriter, merged, SLOW } from './faults';

/** Task instances simulated for one proof, past which its scenario is shrunk no further. */
const SHRINKING_BUDGET = 600;

export class Prover {
	readonly #writer: FaultWriter;
	readonly #base: Scenario;
	#spent = 0;

	constructor(
		readonly laboratory: Laboratory,
		readonly dag: DagSpec
	) {
		this.#writer = new FaultWriter(dag);
		this.#base = laboratory.oneRun(dag.id);
	}

	/**
	 * The smallest scenario found that shows the script, opening on `task`; null if none does.
	 * With `keepResults`, the path's decisions stay, so that two orders can be compared.
	 */
	async prove(script: Script, task: string, keepResults = false): Promise<Scenario | null> {
		this.#spent = 0;
		const decisions = this.#writer.decisions(script.path);
		const kept = keepResults ? decisions : [];
		const shows = (faults: Fault[]): Promise<string | null> =>
			this.#runThatShows(script, [...kept, ...faults]);
		for (const extra of this.#ladder(script)) {
			let faults = keepResults ? extra : [...decisions, ...extra];
			let run = await shows(faults);
			if (!run) continue;
			for (
				let size = Math.ceil(faults.length / 2);
				size > 0;
				size = size > 1 ? Math.ceil(size / 2) : 0
			) {
				for (let from = 0; from < faults.length && this.#spent < SHRINKING_BUDGET;) {
					const fewer = faults.toSpliced(from, size);
					const still = await shows(fewer);
					if (still) [faults, run] = [fewer, still];
					else from += size;
				}
			}
			const view = { dag: this.dag.id, run, task };
			return { ...this.#base, faults: merged([...kept, ...faults]), view };
		}
		return null;
	}

	/** What to add to the decisions, from the least to a script that leaves the code no say. */
	*#ladder({ path, slow }: Script): Generator<Fault[]> {
		const writer = this.#writer;
		const run = firstRunOf(this.laboratory.observed[0], this.dag.id);
		const unproven = (task: string): boolean =>
			!run || instancesOf(run, task).some((index) => stateAt(run.instances[index]) !== 'success');
		const helped = writer.successes(path, unproven);
		const delay = slow ? [writer.on(slow.id, { duration: SLOW })] : [];
		yield helped;
		if (slow) yield [...helped, ...delay];
		yield [...writer.successes(path), ...writer.timing(path)];
	}

	async #runThatShows({ shows }: Script, faults: Fault[]): Promise<string | null> {
		const trace = await this.laboratory.simulate({ ...this.#base, faults: merged(faults) });
		this.#spent += sizeOf(trace);
		const run = firstRunOf(trace, this.dag.id);
		return run && shows(run, trace) ? run.runId : null;
	}
}
