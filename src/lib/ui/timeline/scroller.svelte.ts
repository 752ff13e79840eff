import { tick } from 'svelte';
import { on } from 'svelte/events';
import type { Box, Size } from '../graph/layout/types';

/** Browsers cap an element's height, Firefox at about twice this. Longer content scrolls faster. */
const TALLEST = 8_000_000;

/** The scroll position over content of which only the visible part is drawn. */
export class Scroller {
	left = $state(0);
	top = $state(0);
	width = $state(0);
	height = $state(0);

	#element: HTMLElement | undefined;
	#content!: () => Size;

	/** The size of the empty box that gives the scroll bars their range. */
	readonly spacer: Size = $derived({
		width: this.#content().width,
		height: Math.min(TALLEST, this.#content().height)
	});
	readonly #ratio = $derived(
		Math.max(1, (this.#content().height - this.height) / (TALLEST - this.height))
	);

	constructor(content: () => Size) {
		this.#content = content;
	}

	readonly follow = (element: HTMLElement): (() => void) => {
		this.#element = element;
		return on(element, 'scroll', () => this.#read(element));
	};

	/** Scrolls as little as brings `box` into sight, clear of the headers that cover `inset`. */
	reveal(box: Box, inset = { x: 0, y: 0 }): void {
		const element = this.#element;
		if (!element || this.height === 0) return;
		const left = Math.min(box.x - inset.x, Math.max(this.left, box.x + box.width - this.width));
		const top = Math.min(box.y - inset.y, Math.max(this.top, box.y + box.height - this.height));
		if (left === this.left && top === this.top) return;
		// Scrolling lays the page out, so what comes into sight is drawn first.
		const { width, height } = this.#content();
		this.left = Math.max(0, Math.min(left, width - this.width));
		this.top = Math.max(0, Math.min(top, height - this.height));
		void tick().then(() => {
			element.scrollTo(left, top / this.#ratio);
			this.#read(element);
		});
	}

	#read({ scrollLeft, scrollTop }: HTMLElement): void {
		this.left = scrollLeft;
		this.top = Math.round(scrollTop * this.#ratio);
	}
}

/** The indexes of the `count` items, each `size` long, that show in a stretch of content. */
export function indexesIn(from: number, length: number, size: number, count: number): number[] {
	const first = Math.max(0, Math.floor(from / size));
	const end = Math.min(count, Math.ceil((from + length) / size));
	return Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
}
