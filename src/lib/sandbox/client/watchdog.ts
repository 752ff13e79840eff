const TICK_MS = 250;

/**
 * Barks after `patienceMs` of silence. It counts its own ticks and not the clock, so a laptop that
 * slept or a tab that was frozen is not taken for a stuck worker.
 */
export class Watchdog {
	#timer: ReturnType<typeof setInterval> | undefined;
	#silentMs = 0;
	#holds = 0;
	#listening = true;

	watch(patienceMs: number, bark: () => void): void {
		this.stop();
		this.#listening = true;
		this.#timer = setInterval(() => {
			if (this.#holds === 0) this.#silentMs += TICK_MS;
			if (this.#silentMs >= patienceMs) bark();
		}, TICK_MS);
	}

	feed(): void {
		if (this.#listening) this.#silentMs = 0;
	}

	/** Extra time, until the next sign of life. */
	allow(ms: number): void {
		this.#silentMs -= ms;
	}

	/** From now on, signs of life buy no more time. */
	stopListening(): void {
		this.#listening = false;
	}

	/** Waiting for a download is not the worker's fault. */
	async hold<Value>(work: Promise<Value>): Promise<Value> {
		this.#holds++;
		try {
			return await work;
		} finally {
			this.#holds--;
		}
	}

	stop(): void {
		clearInterval(this.#timer);
		this.#silentMs = 0;
	}
}
