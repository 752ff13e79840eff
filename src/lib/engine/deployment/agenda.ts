import TinyQueue from 'tinyqueue';
import type { Instant } from '../contracts/vocabulary';

/** Within an instant, attempts end, then the user acts, then the scheduler works, then tasks poll. */
export const PHASE = { end: 0, action: 1, wake: 2, poll: 3 } as const;
export type Phase = (typeof PHASE)[keyof typeof PHASE];

export interface Appointment {
	readonly at: Instant;
	readonly phase: Phase;
	readonly order: number;
	/** Null once it is cancelled. */
	happen: (() => void | Promise<void>) | null;
}

/** What is due to happen, in the one order that every replay shares. */
export class Agenda {
	#booked = 0;
	readonly #queue = new TinyQueue<Appointment>(
		[],
		(a, b) => a.at - b.at || a.phase - b.phase || a.order - b.order
	);

	add(at: Instant, phase: Phase, happen: () => void | Promise<void>): Appointment {
		const appointment = { at, phase, order: this.#booked++, happen };
		this.#queue.push(appointment);
		return appointment;
	}

	peek(): Appointment | undefined {
		while (this.#queue.peek()?.happen === null) this.#queue.pop();
		return this.#queue.peek();
	}

	/** Takes the next appointment, if it is due by `now` and in `phase` or an earlier one. */
	take(now: Instant, phase: Phase): Appointment | undefined {
		const next = this.peek();
		return next && next.at <= now && next.phase <= phase ? this.#queue.pop() : undefined;
	}
}

export function cancel(appointment: Appointment | null): void {
	if (appointment) appointment.happen = null;
}

/** One party's appointments, which it can call off together. */
export class Bookings {
	#open: Appointment[] = [];

	constructor(readonly agenda: Agenda) {}

	add(...appointment: Parameters<Agenda['add']>): void {
		this.#open.push(this.agenda.add(...appointment));
	}

	cancelAll(): void {
		this.#open.forEach(cancel);
		this.#open = [];
	}
}
