/** As much of `AbortController` as just-bash uses, for the bare realm. */
class AbortSignal {
	aborted = false;
	reason: unknown;
	readonly listeners = new Set<() => void>();

	addEventListener(_: 'abort', listener: () => void): void {
		this.listeners.add(listener);
	}

	removeEventListener(_: 'abort', listener: () => void): void {
		this.listeners.delete(listener);
	}
}

export class AbortController {
	readonly signal = new AbortSignal();

	abort(reason: unknown = new Error('Aborted.')): void {
		if (this.signal.aborted) return;
		Object.assign(this.signal, { aborted: true, reason });
		for (const listener of this.signal.listeners) listener();
	}
}
