/** Keeps an open lesson in step with the learner's typing, with storage and with other tabs. */
import { onMount, untrack } from 'svelte';
import type { Answer } from '$lib/lessons/lesson';
import { toasts } from '../controls/toasts.svelte';
import { warmUpPython } from '../session/page-simulator';
import { progress } from './progress/progress.svelte';
import type { Room } from './room.svelte';

const same = (a: Answer, b: Answer): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Call it while a component is set up. */
export function keepUp(room: Room): void {
	const { starter, opening } = room.play;

	onMount(() => {
		progress.load();
		void room.recorded.load();
		if (room.record.draft) room.fix();
		return () => {
			room.dispose();
			// Its Undo would act on a lesson that is no longer open.
			toasts.current = null;
		};
	});

	const release = $derived(room.release);
	const hidden = $derived(opening.wants.length > 0 && !room.record.revealed);
	$effect(() => {
		void release;
		untrack(() => room.refresh());
	});
	$effect(() => {
		if (hidden) untrack(() => room.refresh());
	});

	$effect(() => {
		const { playback } = room.demo;
		const { playsUntil } = room;
		if (playsUntil === undefined) return;
		if (playback.playing && playback.moment >= playsUntil) playback.seek(playsUntil);
		if (!playback.playing) room.playsUntil = undefined;
	});

	$effect(() => {
		const answer = room.attempt?.answer;
		untrack(() => {
			if (!answer || same(answer, room.record.draft ?? starter)) return;
			room.remember({ draft: same(answer, starter) ? undefined : answer });
		});
	});

	// Python starts while the learner reads the goal.
	$effect(() => {
		if (room.attempt) void warmUpPython();
	});

	// A reset, an import or another tab.
	$effect(() => {
		const stored = room.record.draft ?? starter;
		untrack(() => {
			const { attempt } = room;
			if (attempt && !same(stored, attempt.answer)) attempt.replace(stored, 'Load the saved code');
		});
	});

	$effect(() => {
		const { attempt } = room;
		const status = attempt?.session.status;
		if (!attempt || status?.kind === 'working') return;
		if (status?.kind === 'failed') return void (attempt.verdicts = undefined);
		const stop = new AbortController();
		void untrack(() => attempt.check(stop.signal)).then((met) => {
			if (met && !room.record.done) room.remember({ done: true });
		});
		return () => stop.abort();
	});
}
