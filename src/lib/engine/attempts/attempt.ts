import type { Fault } from '../../scenario/schema';
import type { Search } from '../contracts/reasons';
import type { SensorSpec } from '../contracts/spec';
import type { Effect, Sought, Step } from '../contracts/step';
import type { Instant } from '../contracts/vocabulary';
import { cancel, PHASE, type Appointment, type Phase } from '../deployment/agenda';
import type { Deployment } from '../deployment/deployment';
import type { Instance, Work } from '../deployment/instance';
import type { Claim } from '../deployment/slots';
import { previouslySkipped } from '../rules/previous-skip';
import { SECOND, toInstant, toMoment } from '../time';
import { bodyOf, type Body } from './body';
import { pokeDelay } from './delays';
import { applyWrite } from './effects';
import { end, type Ending } from './ending';
import { faultFor } from './faults';
import { announce, recordStep } from './logs';
import { searchFor } from './search';
import {
	endingForDeferralTimeout,
	endingForError,
	endingForSensorTimeout,
	failure,
	flawInReturn
} from './verdicts';
import { clearXComs } from './xcoms';

const UNKNOWN_CONDITION: Search = { sought: { kind: 'condition' }, found: null };

/** Short waits keep every poke, so that their logs and Gantt bars are whole. */
const POKES_BEFORE_DOZING = 30;
const DOZING = 'From here on, pokes that can only find the same are not shown.';

/** One stay of a task instance on a worker, deferrals included: books each step at its moment. */
class Attempt implements Work {
	readonly #deployment: Deployment;
	readonly #began: Instant;
	readonly #fault: Fault | null;
	#body: Body | null = null;
	#booked: Appointment[] = [];
	/** Effects that take hold when it ends. */
	#held: Effect[] = [];
	#deadline: Instant | null = null;
	#pokes = 0;
	#repeatable = false;
	#sought: Sought | null = null;
	#deferral: { until: Instant; seconds: number | null } | null = null;

	constructor(readonly instance: Instance) {
		this.#deployment = instance.run.deployment;
		this.#began = this.#deployment.now;
		this.#fault = faultFor(instance);
		this.#setDeadline();
	}

	async begin(): Promise<void> {
		const cause = { kind: 'fault' } as const;
		const outcome = this.#fault?.outcome;
		if (outcome === 'skip') return this.#endAfter(0, { kind: 'skip', cause, by: null });
		if (outcome === 'hang') {
			this.instance.note({ kind: 'hanging' });
			return this.#wait(Infinity);
		}
		if (outcome && outcome !== 'succeed') {
			return this.#endAfter(0, failure(cause, outcome === 'fail-no-retry'));
		}
		this.#body = bodyOf(this.instance, this.#fault);
		return this.#step();
	}

	async resume(): Promise<void> {
		this.#deferral = null;
		if (!this.#deployment.behaviour.executionTimeoutSpansDeferral) this.#setDeadline();
		return this.#step();
	}

	abandon(): void {
		this.#cancel();
		this.#discard();
	}

	/** What it last looked for, beside what is there now. */
	get #search(): Search | null {
		return this.#sought && searchFor(this.#deployment, this.#sought);
	}

	#setDeadline(): void {
		const seconds = this.instance.spec.executionTimeout;
		this.#deadline = seconds ? toInstant(this.#deployment.now, seconds) : null;
	}

	#cancel(): void {
		this.instance.work = null;
		this.#booked.forEach(cancel);
	}

	#discard(): void {
		const attemptId = this.#body?.attemptId;
		if (attemptId) this.#deployment.runtime.discard(attemptId);
	}

	#book(date: Instant, phase: Phase, happen: () => void | Promise<void>): void {
		this.#booked.push(this.#deployment.agenda.add(date, phase, happen));
	}

	async #step(): Promise<void> {
		const { instance } = this;
		if (!this.#body) return;
		// Whatever was booked before this step has happened.
		this.#booked = [];
		const timed = !this.#deferral && this.#fault?.duration === undefined;
		const step = await this.#body.step(timed ? this.#deadline : null);
		recordStep(instance, step);
		this.#repeatable = step.repeatable;
		if (!step.repeatable) this.#deployment.dozers.stir();
		this.#sought = step.sought ?? this.#sought;
		const { outcome, slept } = step;
		if (outcome.kind === 'returned') return this.#returned(step, outcome.mapLength);
		if (outcome.kind === 'raised') {
			const sensor = outcome.inPoke ? instance.spec.sensor : null;
			const ending = endingForError(outcome.error, this.#search, sensor);
			if (ending) return this.#endAfter(slept, ending, step.effects);
		}
		this.#spread(step.effects, Infinity);
		const goOn = (): void => this.#goOn(outcome);
		if (slept > 0) this.#book(toInstant(this.#deployment.now, slept), PHASE.end, goOn);
		else goOn();
	}

	#returned(step: Step, mapLength: number | null): void {
		const flaw = flawInReturn(this.instance, step, mapLength);
		if (flaw) {
			const kept = step.effects.filter((effect) =>
				effect.kind === 'xcom' ? effect.key !== 'return_value' : effect.kind !== 'branch'
			);
			return this.#endAfter(step.slept, failure(flaw), kept);
		}
		const how = this.#body?.attemptId ? 'returned' : 'fault';
		const ending: Ending = { kind: 'success', how, mapLength, search: this.#search };
		this.#endAfter(step.slept, ending, step.effects);
	}

	/** Books each write at its moment. Those from `heldFrom` seconds on wait for the end. */
	#spread(effects: Effect[], heldFrom: number): void {
		for (const effect of effects) {
			const isWrite = ['xcom', 'variable', 'trigger'].includes(effect.kind);
			const apply = (): void => applyWrite(this.instance, effect);
			if (!isWrite || effect.after >= heldFrom) this.#held.push(effect);
			else if (effect.after === 0) apply();
			else this.#book(toInstant(this.#deployment.now, effect.after), PHASE.end, apply);
		}
	}

	/** An attempt takes one second more than it slept, unless a fault or a timeout sets its length. */
	#endAfter(slept: number, ending: Ending, effects: Effect[] = []): void {
		const { now } = this.#deployment;
		const duration = this.#fault?.duration;
		const woke =
			duration === undefined
				? toInstant(now, slept)
				: Math.max(now, toInstant(this.#began, duration));
		this.#spread(effects, Math.min(slept, toMoment(now, woke)));
		const overran = !this.#deferral && woke >= (this.#deadline ?? Infinity);
		if (overran && duration !== undefined) return this.#wait(Infinity);
		const date = overran || duration !== undefined ? woke : woke + SECOND;
		this.#book(date, PHASE.end, () => this.#end(ending));
	}

	async #end(ending: Ending): Promise<void> {
		this.#cancel();
		await end(this.instance, ending, this.#held, this.#body?.attemptId ?? null);
		this.#discard();
	}

	#goOn(outcome: Step['outcome']): void {
		const { instance } = this;
		const { now, slots } = this.#deployment;
		switch (outcome.kind) {
			case 'waiting':
				if (this.#sought || this.#deferral) this.#noteSensing(this.#deferral?.until ?? null);
				this.#pokes += 1;
				return this.#waitToPoke(outcome.seconds, Infinity);
			case 'rescheduled':
				return this.#reschedule(outcome.until, null);
			case 'deferred': {
				const seconds = outcome.timeout;
				this.#deferral = { seconds, until: toInstant(now, seconds ?? Infinity) };
				instance.move('deferred');
				this.#noteSensing(this.#deferral.until);
				return this.#wait(0);
			}
			case 'fired':
				instance.move('scheduled');
				return slots.request(instance, { kind: 'started-again', after: 'trigger' });
			default: {
				const sensor = (outcome.kind === 'not-ready' && outcome.sensor) || instance.spec.sensor;
				return sensor ? this.#pokeAgain(sensor) : this.#wait(1);
			}
		}
	}

	#noteSensing(timeout: Instant | null): void {
		const { state } = this.instance;
		const known = timeout !== null && Number.isFinite(timeout);
		this.instance.note({
			kind: 'sensing',
			search: this.#search ?? UNKNOWN_CONDITION,
			mode: state === 'running' ? 'poke' : state === 'deferred' ? 'deferred' : 'reschedule',
			timeoutAt: known ? toMoment(this.#deployment.start, timeout) : null
		});
	}

	/** Takes the next step after `seconds`, unless a timeout comes first. */
	#wait(seconds: number): void {
		const { instance } = this;
		const { now, behaviour } = this.#deployment;
		const date = toInstant(now, seconds);
		const deferral = this.#deferral;
		const counting = !deferral || behaviour.executionTimeoutSpansDeferral;
		const deadline = (counting ? this.#deadline : null) ?? Infinity;
		const limit = Math.min(deadline, deferral?.until ?? Infinity);
		// Code that has slept up to its deadline gets a last step, in which the timeout is raised.
		if (date < limit || (seconds === 0 && !deferral))
			return this.#book(date, PHASE.poll, () => this.#step());
		if (limit === Infinity) return;
		const search = this.#search ?? UNKNOWN_CONDITION;
		const cause =
			limit === deadline
				? ({ kind: 'execution-timeout', seconds: instance.spec.executionTimeout ?? 0 } as const)
				: ({ kind: 'sensor-timeout', seconds: deferral?.seconds ?? 0, search } as const);
		const ending = deferral ? endingForDeferralTimeout(instance, cause) : failure(cause);
		this.#held = [];
		this.#book(Math.max(limit, now), PHASE.end, () => this.#end(ending));
	}

	/** Airflow's sensor loop, after a poke that said no. */
	#pokeAgain(sensor: SensorSpec): void {
		const { instance } = this;
		const { now } = this.#deployment;
		const rescheduling = sensor.mode === 'reschedule';
		const since = (rescheduling ? instance.firstPoke : null) ?? this.#began;
		const elapsed = toMoment(since, now);
		// Real pokes take a little time, so one that falls on the timeout is already past it.
		if (elapsed >= sensor.timeout) {
			return this.#endAfter(0, endingForSensorTimeout(sensor, this.#search ?? UNKNOWN_CONDITION));
		}
		const delay = pokeDelay(instance, sensor, ++this.#pokes, elapsed);
		const timeout = toInstant(since, sensor.timeout);
		if (rescheduling) this.#reschedule(toInstant(now, delay), timeout);
		else this.#noteSensing(timeout);
		this.#waitToPoke(delay, sensor.exponentialBackoff ? 0 : sensor.timeout - elapsed);
	}

	/** Waits for the next poke, or dozes through the `patience` seconds in which all would be alike. */
	#waitToPoke(interval: number, patience: number): void {
		const { instance } = this;
		const { now: lastPoke, dozers } = this.#deployment;
		const rescheduled = instance.state === 'up_for_reschedule';
		const pokeAfter = (seconds: number): void => {
			const date = toInstant(lastPoke, Math.max(Math.ceil(seconds / interval), 1) * interval);
			if (rescheduled) return instance.sleepUntil(date);
			this.#booked.forEach(cancel);
			this.#wait(toMoment(this.#deployment.now, date));
		};
		const pokes = this.#pokes + instance.reschedules;
		const idle = this.#repeatable && interval > 0 && !instance.spec.hasExecuteCallback;
		if (!idle || pokes < POKES_BEFORE_DOZING) return rescheduled ? undefined : this.#wait(interval);
		if (pokes === POKES_BEFORE_DOZING) announce(instance, 'info', DOZING);
		pokeAfter(patience);
		const booking = rescheduled ? instance.alarm : this.#booked;
		dozers.add(() => {
			const undisturbed = rescheduled
				? instance.alarm === booking
				: instance.work === this && this.#booked === booking;
			if (undisturbed) pokeAfter(toMoment(lastPoke, this.#deployment.now));
		});
	}

	#reschedule(date: Instant, timeout: Instant | null): void {
		const { instance } = this;
		const { behaviour, now } = this.#deployment;
		const firstTry = instance.maxTries - instance.spec.retries + 1;
		if (!behaviour.sensorTimeoutSpansRetries || instance.tries === firstTry) {
			instance.firstPoke ??= this.#began;
		}
		instance.reschedules += 1;
		instance.move('up_for_reschedule');
		instance.sleepUntil(date > now ? date : now + SECOND);
		this.#noteSensing(timeout);
	}
}

/** Puts an instance that has been given its slots to work. */
export async function launch(claim: Claim): Promise<void> {
	const { instance, reason, waited } = claim;
	// An attempt launched just before it may have cleared or skipped it.
	if (instance.claim !== claim) return;
	const { now, behaviour } = instance.run.deployment;
	const skip = behaviour.schedulerReadsSkipKey ? null : previouslySkipped(instance);
	if (skip) return instance.set('skipped', skip);
	if (!instance.work) clearXComs(instance);
	instance.set('running', waited ? { kind: 'started-again', after: 'slot' } : reason);
	if (instance.work) return instance.work.resume();
	if (instance.reschedules === 0) {
		instance.setDates(now, null);
		if (!behaviour.sensorTimeoutSpansRetries) instance.firstPoke = null;
	}
	const attempt = new Attempt(instance);
	instance.work = attempt;
	return attempt.begin();
}
