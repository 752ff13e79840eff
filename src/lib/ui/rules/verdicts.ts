import type { TaskState, Verdict } from '$lib/engine/contracts/vocabulary';

/** The state whose hue a verdict borrows. */
export function toneOf(verdict: Verdict): TaskState {
	if (verdict === 'run') return 'success';
	return verdict === 'wait' ? 'none' : verdict;
}
