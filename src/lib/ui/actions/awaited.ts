import type { Playback } from '../playback/playback.svelte';

/** The path that a sensor of the run on screen looks for, if one does. */
export function awaitedFile({ run }: Playback): string | undefined {
	for (const { reason } of run?.instances.flatMap(({ history }) => history) ?? []) {
		if (reason.kind === 'sensing' && reason.search.sought.kind === 'file') {
			return reason.search.sought.path;
		}
	}
	return undefined;
}
