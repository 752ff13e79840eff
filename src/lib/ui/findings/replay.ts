import type { Scenario } from '$lib/scenario/schema';
import type { Session } from '../session/session.svelte';
import { toastWithUndo } from '../session/undo-toast';

/** Plays a scenario that the search found. The user's files and values stay as they are. */
export function replay(session: Session, found: Scenario): void {
	const { seed, start, until, faults, actions, view } = found;
	session.edit((own) => ({ ...own, seed, start, until, faults, actions }), 'Replay', view);
	toastWithUndo(session, 'Replaying, with its own faults and time window.');
}
