import { formatInstant } from '../../engine/time';
import type { Action } from '../../scenario/schema';
import type { Playback } from '../playback/playback.svelte';

export type Target = Omit<Extract<Action, { do: 'mark' }>, 'at' | 'do' | 'state'>;

/**
 * The selected task instance, or else the run on screen. A run is named by its date where it has
 * one, since its id differs between the releases.
 */
export function targetOf({ run, selected }: Playback): Target | undefined {
	if (!run) return undefined;
	const { dag, runId, logicalDate } = run;
	const finder = logicalDate === null ? { runId } : { logicalDate: formatInstant(logicalDate) };
	return { dag, ...finder, ...selected };
}
