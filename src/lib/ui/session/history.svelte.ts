import type { Scenario } from '../../scenario/schema';

interface Step {
	/** The scenario on the other side of this step. */
	scenario: Scenario;
	label: string;
	/** Characters that only this step keeps alive. */
	weight: number;
}

const MAX_STEPS = 300;
const MAX_WEIGHT = 16_000_000;

/** The undo and redo stacks. Scenarios are never mutated, so steps share their unchanged files. */
export class History {
	#past: Step[] = $state.raw([]);
	#future: Step[] = $state.raw([]);

	/** The step that undo would take back. */
	get last(): { label: string } | undefined {
		return this.#past.at(-1);
	}

	/** The step that redo would take again. */
	get next(): { label: string } | undefined {
		return this.#future.at(-1);
	}

	record(before: Scenario, after: Scenario, label: string): void {
		const weight = Object.entries(before.files)
			.filter(([name, source]) => after.files[name] !== source)
			.reduce((sum, [, source]) => sum + source.length, 0);
		const past = [...this.#past.slice(1 - MAX_STEPS), { scenario: before, label, weight }];
		let total = 0;
		const oldest = past.findLastIndex((step) => (total += step.weight) > MAX_WEIGHT);
		this.#past = past.slice(oldest + 1);
		this.#future = [];
	}

	undo(current: Scenario): Scenario | undefined {
		const step = this.#past.at(-1);
		if (!step) return undefined;
		this.#past = this.#past.slice(0, -1);
		this.#future = [...this.#future, { ...step, scenario: current }];
		return step.scenario;
	}

	redo(current: Scenario): Scenario | undefined {
		const step = this.#future.at(-1);
		if (!step) return undefined;
		this.#future = this.#future.slice(0, -1);
		this.#past = [...this.#past, { ...step, scenario: current }];
		return step.scenario;
	}

	clear(): void {
		this.#past = [];
		this.#future = [];
	}
}
