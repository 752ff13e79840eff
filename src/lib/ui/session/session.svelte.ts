import type { Fix, Hint, ImportError } from '../../engine/contracts/spec';
import type { LogRef, Trace, TryLog } from '../../engine/contracts/trace';
import type { Moment } from '../../engine/contracts/vocabulary';
import { toMoment } from '../../engine/time';
import type { CallOptions, Simulator } from '../../sandbox/simulator';
import { checkFolder } from '../../scenario/folder';
import type { Scenario, View } from '../../scenario/schema';
import { Playback } from '../playback/playback.svelte';
import {
	madeByLastAction,
	momentToAct,
	reachingFurther,
	withAction,
	type UntimedAction
} from './acting';
import { pinned, withFiles, withFix } from './edits';
import { History } from './history.svelte';
import { pageSimulator } from './page-simulator';
import { TypingPause } from './typing-pause';

export type Status =
	| { kind: 'ready' }
	/** `starting`: Python has not answered yet. `progress` is known only for long simulations. */
	| { kind: 'working'; starting: boolean; progress?: number }
	| { kind: 'failed'; message: string };

export interface Simulated {
	scenario: Scenario;
	trace: Trace;
}

export interface SessionOptions {
	/** The first scenario's trace, prerendered. */
	trace?: Trace;
	/** Finds a prerendered trace, so that Python loads only for a scenario that has none. */
	lookup?: (scenario: Scenario) => Trace | undefined | Promise<Trace | undefined>;
	/** May put another scenario in the place of one just simulated, within the same undo step. */
	revise?: (simulated: Simulated) => Scenario | undefined;
	/** May add to what typing in a file changes. */
	onwrite?: (before: Scenario, after: Scenario) => Scenario;
	simulator?: () => Promise<Simulator>;
}

/** What to do about one change, beyond simulating it. */
interface Plan {
	/** Nothing of the result shows until the typing has paused. */
	typed?: boolean;
	view?: View;
	/** Shows the result even if the DAG on screen broke. */
	replace?: boolean;
	revise?: SessionOptions['revise'];
	after?: (simulated: Simulated) => void;
}

/** Keystrokes closer together than this are one undo step. */
const TYPING_BURST = 800;

/** An editable scenario and its trace. Every change simulates again, and cancels the one before. */
export class Session {
	readonly playback = new Playback();
	readonly history = new History();
	status: Status = $state.raw({ kind: 'ready' });
	/** The newest result. Its scenario lags behind `scenario` while a simulation runs. */
	latest: Simulated | undefined = $state.raw();
	/** What `playback` shows: `latest`, unless an edit broke the DAG on screen. */
	shown: Simulated | undefined = $state.raw();
	/** The last request to show a line. Each request is a new object. */
	revealed: { file: string; line: number; focus: boolean } | undefined = $state.raw();

	#scenario: Scenario;
	#options: SessionOptions;
	#pending: AbortController | undefined;
	#settled: Promise<void> = Promise.resolve();
	#typed: { label: string; at: number } | undefined;
	#started = false;
	readonly #pause = new TypingPause();

	constructor(scenario: Scenario, options: SessionOptions = {}) {
		const { view, ...rest } = scenario;
		this.#scenario = $state.raw(rest);
		this.#options = options;
		if (options.trace) this.#show({ scenario: rest, trace: options.trace }, { view });
		else if (!import.meta.env.SSR || options.simulator) this.#change(rest, { view });
	}

	get scenario(): Scenario {
		return this.#scenario;
	}

	/** The graph on screen is the last good one, and not that of the code. */
	get stale(): boolean {
		return !!this.shown && (this.shown !== this.latest || this.status.kind === 'failed');
	}

	/** The trace on screen is that of `scenario`. */
	get current(): boolean {
		return this.shown?.scenario === this.#scenario;
	}

	get errors(): ImportError[] {
		return this.latest?.trace.folders[0].folder.importErrors ?? [];
	}

	get hints(): Hint[] {
		return this.latest?.trace.folders[0].folder.hints ?? [];
	}

	/** One undo step. `change` must return a new scenario; `view` is opened once it is simulated. */
	edit(change: (scenario: Scenario) => Scenario, label: string, view?: View): void {
		this.#record(change(this.#scenario), label, { view });
	}

	/** An edit by keystrokes: its result shows after a pause, and a burst of them is one undo step. */
	type(change: (scenario: Scenario) => Scenario, label: string): void {
		const [next, now] = [change(this.#scenario), performance.now()];
		if (this.#typed?.label === label && now - this.#typed.at < TYPING_BURST) {
			this.#change(next, { typed: true });
		} else this.#record(next, label, { typed: true });
		this.#typed = { label, at: now };
	}

	/** Types in a file; with `deploy`, in the version that the action at that index deploys. */
	write(file: string, source: string, deploy?: number): void {
		this.type((before) => {
			const after = withFiles(before, { [file]: source }, deploy);
			return this.#options.onwrite?.(before, after) ?? after;
		}, `Edit ${file}`);
	}

	/** Puts another scenario in this one's place, at its own view. Undoable only with a `label`. */
	open({ view, ...scenario }: Scenario, label?: string): void {
		const plan = { view: view ?? {}, replace: true };
		if (label) return this.#record(scenario, label, plan);
		this.history.clear();
		this.#change(scenario, plan);
	}

	/**
	 * Acts at the playhead and plays on. `base` is the scenario to act in, where that is not the
	 * current one: a deploy happens in the history of the code that it replaces.
	 */
	act(untimed: UntimedAction, label = 'Action', base = this.shown): void {
		if (!base) return;
		const { playback } = this;
		const action = { at: momentToAct(base.trace, this.playheadIn(base.trace)), ...untimed };
		const scenario = pinned(base === this.shown ? this.#scenario : base.scenario, base.trace);
		this.#record(withAction(scenario, action), label, {
			revise: ({ scenario, trace }) => reachingFurther(scenario, trace),
			after: ({ scenario, trace }) => {
				const run = trace.runs.findIndex((each) => madeByLastAction(each, scenario));
				playback.seek(action.at);
				if (run >= 0) playback.open({ run });
				if (!playback.atEnd) playback.play();
			}
		});
	}

	/** The playhead's moment in a trace whose window may differ from that of the one on screen. */
	playheadIn(trace: Trace): Moment {
		const { playback } = this;
		if (trace === playback.trace) return playback.moment;
		const { start, until } = trace.window;
		return playback.atEnd ? until : Math.max(0, Math.min(toMoment(start, playback.now), until));
	}

	applyFix(fix: Fix): void {
		this.edit((scenario) => withFix(scenario, fix), fix.label);
	}

	undo(): void {
		const scenario = this.history.undo(this.#scenario);
		if (scenario) this.#change(scenario);
	}

	redo(): void {
		const scenario = this.history.redo(this.#scenario);
		if (scenario) this.#change(scenario);
	}

	retry(): void {
		this.#change(this.#scenario);
	}

	/** Resolves when no simulation is pending, whether the last one worked or not. */
	async settled(): Promise<void> {
		for (let awaited; awaited !== this.#settled;) await (awaited = this.#settled);
	}

	/** Simulates another scenario, leaving the screen as it is. */
	async simulate(scenario: Scenario, options?: CallOptions): Promise<Trace> {
		const known = await this.#options.lookup?.(scenario);
		if (known) return known;
		const trace = await (await this.#simulator()).simulate(scenario, options);
		this.#started = true;
		return trace;
	}

	/** The logs of the trace on screen. */
	async logs(ref: LogRef, options?: CallOptions): Promise<TryLog[]> {
		const { shown } = this;
		if (!shown) return [];
		return (await this.#simulator()).logs(shown.scenario, { ...ref }, options);
	}

	/** Asks the editor to show a line. With `focus`, the editor also comes to the front. */
	reveal(file: string, line: number, focus = true): void {
		this.revealed = { file, line, focus };
	}

	dispose(): void {
		this.#pending?.abort();
		this.playback.pause();
	}

	#simulator(): Promise<Simulator> {
		return (this.#options.simulator ?? pageSimulator)();
	}

	#record(scenario: Scenario, label: string, plan: Plan): void {
		if (scenario === this.#scenario) return;
		this.history.record(this.#scenario, scenario, label);
		this.#change(scenario, plan);
	}

	#change(scenario: Scenario, plan: Plan = {}): void {
		this.#scenario = scenario;
		this.#typed = undefined;
		this.#pending?.abort();
		this.#pending = new AbortController();
		this.status = { kind: 'working', starting: !this.#started };
		this.#settled = this.#run(plan, this.#pending.signal);
	}

	async #run(plan: Plan, signal: AbortSignal): Promise<void> {
		const onProgress = (progress: number): void => {
			if (!signal.aborted) this.status = { kind: 'working', starting: false, progress };
		};
		const pause = plan.typed ? this.#pause.begin() : undefined;
		try {
			if (pause) await pause.simulate;
			for (;;) {
				signal.throwIfAborted();
				const scenario = this.#scenario;
				checkFolder([scenario.files]);
				const trace = await this.#simulateTimed(scenario, { signal, onProgress });
				await pause?.show;
				signal.throwIfAborted();
				const simulated = { scenario, trace };
				const revised = plan.revise?.(simulated) ?? this.#options.revise?.(simulated);
				if (!revised) return this.#show(simulated, plan);
				this.#scenario = revised;
			}
		} catch (error) {
			await pause?.show;
			if (signal.aborted) return;
			this.status = { kind: 'failed', message: (error as Error).message };
		}
	}

	async #simulateTimed(scenario: Scenario, options: CallOptions): Promise<Trace> {
		const [hadStarted, askedAt] = [this.#started, performance.now()];
		let trace: Trace | undefined;
		try {
			return (trace = await this.simulate(scenario, options));
		} finally {
			const ranWhole = trace?.folders[0].folder.importErrors.length === 0;
			if (hadStarted) this.#pause.note(performance.now() - askedAt, ranWhole);
		}
	}

	#show(simulated: Simulated, { view, replace, after }: Plan): void {
		const { dags, importErrors } = simulated.trace.folders[0].folder;
		const onScreen = this.playback.dagId;
		const broke = importErrors.length > 0 && onScreen && !dags.some(({ id }) => id === onScreen);
		this.latest = simulated;
		this.status = { kind: 'ready' };
		if (broke && !replace) return;
		this.shown = simulated;
		this.playback.show(simulated.trace, view);
		after?.(simulated);
	}
}
