/** A trace's changes of state, in the order in which they happened. */
import type { Trace } from '$lib/engine/contracts/trace';
import type { Moment, RunState, TaskState } from '$lib/engine/contracts/vocabulary';
import { countWhile } from '$lib/engine/trace/lookup';

export interface TraceEvent {
	seq: number;
	at: Moment;
	run: number;
	/** Null when it is the run itself that changed. */
	instance: number | null;
	state: TaskState | RunState;
}

export class EventLog {
	readonly events: TraceEvent[] = [];
	/** The moment of every `seq`, also of the changes that only give a new reason. */
	readonly #moments: Float64Array;

	constructor(trace: Trace) {
		const moments = (this.#moments = new Float64Array(trace.lastSeq + 1));
		const note = (
			history: readonly Pick<TraceEvent, 'seq' | 'at' | 'state'>[],
			run: number,
			instance: number | null
		): void => {
			let before: TraceEvent['state'] = 'none';
			for (const { seq, at, state } of history) {
				moments[seq] = at;
				if (state !== before) this.events.push({ seq, at, run, instance, state });
				before = state;
			}
		};
		for (const [index, run] of trace.runs.entries()) {
			note(run.history, index, null);
			run.instances.forEach(({ history }, instance) => note(history, index, instance));
		}
		for (const { seq, at } of trace.folders) moments[seq] = at;
		for (const { history } of trace.schedules) for (const { seq, at } of history) moments[seq] = at;
		for (let seq = 1; seq < moments.length; seq++) {
			moments[seq] = Math.max(moments[seq], moments[seq - 1]);
		}
		this.events.sort((a, b) => a.seq - b.seq);
	}

	momentOf(seq: number): Moment {
		return this.#moments[Math.min(seq, this.#moments.length - 1)];
	}

	/** The cursor once everything up to and including `moment` has happened. */
	seqAt(moment: Moment): number {
		return Math.max(0, countWhile(this.#moments, (at) => at <= moment) - 1);
	}

	/** The cursor at `moment` after `count` events, with the quiet changes that trail the last. */
	seqAfter(count: number, moment: Moment): number {
		return Math.min(this.seqAt(moment), (this.events[count]?.seq ?? Infinity) - 1);
	}
}

/** How many of `events` have happened at `seq`. */
export const countUpTo = (events: readonly TraceEvent[], seq: number): number =>
	countWhile(events, (event) => event.seq <= seq);
