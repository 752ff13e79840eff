/** Half-typed code never shows: its result waits until the keys have rested this long. */
export const TYPING_PAUSE = 200;

/**
 * A quick simulation runs during the pause, and is ready when that ends. A slow one waits, since
 * it cannot always be cancelled at once, and would hold up that of the next key.
 */
export class TypingPause {
	#isSlow = false;

	begin(): { simulate: Promise<void>; show: Promise<void> } {
		const over = new Promise<void>((resolve) => setTimeout(resolve, TYPING_PAUSE));
		return { simulate: this.#isSlow ? over : Promise.resolve(), show: over };
	}

	/** One that was cancelled, or whose code did not load, proves nothing by being quick. */
	note(tookMs: number, ranWhole: boolean): void {
		if (tookMs > TYPING_PAUSE) this.#isSlow = true;
		else if (ranWhole) this.#isSlow = false;
	}
}
