import type { LogRef, TryLog } from '$lib/engine/contracts/trace';
import type { Session } from '../session/session.svelte';

export type LoadedLogs =
	{ kind: 'loading' } | { kind: 'loaded'; tries: TryLog[] } | { kind: 'failed'; message: string };

/** Fetches logs whenever their subject or the trace changes. Call it while a component is set up. */
export function watchLogs(session: () => Session, ref: () => LogRef): { current: LoadedLogs } {
	let current: LoadedLogs = $state.raw({ kind: 'loading' });
	// The ref is a new object at every step of the playhead; its numbers change far less often.
	const run = $derived(ref().run);
	const instance = $derived(ref().instance);

	$effect(() => {
		const abort = new AbortController();
		const settle = (logs: LoadedLogs): void => {
			if (!abort.signal.aborted) current = logs;
		};
		current = { kind: 'loading' };
		session()
			.logs({ run, instance }, { signal: abort.signal })
			.then(
				(tries) => settle({ kind: 'loaded', tries }),
				(error: Error) => settle({ kind: 'failed', message: error.message })
			);
		return () => abort.abort();
	});

	return {
		get current() {
			return current;
		}
	};
}
