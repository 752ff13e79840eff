import type { Session } from './session.svelte';

/** The usual undo and redo keys, over the session's one history of code, faults and actions. */
export function undoOnKey(session: Session, event: KeyboardEvent): void {
	if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
	// A layout without Latin letters still has the key in the same place.
	const key = /^[a-z]$/i.test(event.key)
		? event.key.toLowerCase()
		: event.code.at(-1)?.toLowerCase();
	if (key !== 'z' && !(key === 'y' && event.ctrlKey)) return;
	event.preventDefault();
	event.stopPropagation();
	if (key === 'y' || event.shiftKey) session.redo();
	else session.undo();
}
