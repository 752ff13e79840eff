import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { DagSpec } from '$lib/engine/contracts/spec';
import { directionFor, NARROW } from './direction';
import { layOut, rememberedLayout } from './layout/layouter';
import { keyOf, type Direction, type GraphLayout, type Size } from './layout/types';
import { Outline } from './outline';
import { requestFor, shapeOf, type Shape } from './shape';

export interface Drawing {
	outline: Outline;
	shape: Shape;
	layout: GraphLayout;
}

export interface DrafterInput {
	dag: DagSpec | undefined;
	layouts: readonly GraphLayout[];
	onlyUpstreamOf: string | null;
	/** Null until it has been measured. */
	pane: Size | null;
}

/** Keeps a drawing of the DAG. The last one stays on screen while the next is laid out. */
export class Drafter {
	readonly opened = new SvelteMap<string, boolean>();

	#read!: () => DrafterInput;
	#turned: { direction: Direction; setting: string | null } | undefined = $state.raw();
	#arrived: GraphLayout | undefined = $state.raw();
	#failedKey: string | undefined = $state();
	#last: Drawing | undefined;

	readonly #input = $derived(this.#read());
	readonly #dag = $derived(this.#input.dag);
	readonly #onlyUpstreamOf = $derived(this.#input.onlyUpstreamOf);
	readonly outline = $derived(this.#dag && new Outline(this.#dag));
	/** The direction is settled for each of these, and so does not flip with an edit or a resize. */
	readonly #setting = $derived(
		this.#input.pane && `${this.#input.pane.width < NARROW} ${this.#input.dag?.id}`
	);
	readonly #suited: Direction = $derived.by(() => {
		if (!this.#setting) return 'LR';
		return untrack(() => (this.outline ? directionFor(this.outline, this.#input.pane!) : 'LR'));
	});
	readonly direction: Direction = $derived(
		this.#turned?.setting === this.#setting ? this.#turned.direction : this.#suited
	);

	readonly #shape = $derived(
		this.outline &&
			shapeOf(this.outline, { opened: this.opened, onlyUpstreamOf: this.#onlyUpstreamOf })
	);
	readonly #request = $derived(
		this.#shape?.nodes.length ? requestFor(this.#shape, this.direction) : undefined
	);
	readonly #key = $derived(this.#request && keyOf(this.#request));
	readonly #layout = $derived.by(() => {
		const key = this.#key;
		if (!key) return undefined;
		const known = [...this.#input.layouts, this.#arrived];
		return known.find((layout) => layout?.key === key) ?? rememberedLayout(key);
	});

	readonly drawing: Drawing | undefined = $derived.by(() => {
		const [outline, shape, layout] = [this.outline, this.#shape, this.#layout];
		if (!outline || !shape || !this.#key) this.#last = undefined;
		else if (layout) this.#last = { outline, shape, layout };
		return this.#last;
	});
	readonly failed = $derived(!!this.#key && this.#key === this.#failedKey);
	readonly working = $derived(!!this.#key && !this.#layout && !this.failed);

	constructor(read: () => DrafterInput) {
		this.#read = read;
		$effect(() => {
			const key = this.#key;
			if (!this.working || !this.#setting) return;
			const stop = new AbortController();
			layOut(
				untrack(() => this.#request!),
				stop.signal
			).then(
				(layout) => (this.#arrived = layout),
				() => stop.signal.aborted || (this.#failedKey = key)
			);
			return () => stop.abort();
		});
	}

	turn(): void {
		this.#turned = { direction: this.direction === 'LR' ? 'TB' : 'LR', setting: this.#setting };
	}

	retry(): void {
		this.#failedKey = undefined;
	}

	openAll(open: boolean): void {
		for (const id of this.outline?.groups.keys() ?? []) this.opened.set(id, open);
	}

	/** Opens the groups that hide a task. */
	uncover(task: string): void {
		const { outline } = this;
		const node = this.#shape?.nodes[this.#shape.nodeOf.get(task) ?? -1];
		if (!outline || node?.kind !== 'group') return;
		for (const { id } of outline.lineage(outline.tasks.get(task)!.group)) this.opened.set(id, true);
	}
}
