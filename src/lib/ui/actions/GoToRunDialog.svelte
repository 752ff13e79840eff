<script lang="ts">
	import type { DagSpec } from '$lib/engine/contracts/spec';
	import type { Instant } from '$lib/engine/contracts/vocabulary';
	import { formatInstant } from '$lib/engine/time';
	import { windowForRun } from '$lib/engine/window/go-to-run';
	import { behaviourOf } from '$lib/releases';
	import Dialog from '../controls/Dialog.svelte';
	import Field from '../controls/Field.svelte';
	import type { Session } from '../session/session.svelte';
	import { toastWithUndo } from '../session/undo-toast';

	const { session, dag, onclose }: { session: Session; dag: DagSpec; onclose: () => void } =
		$props();

	let text = $state('');
	const { playback, scenario } = $derived(session);
	const found = $derived(windowForRun(dag, behaviourOf(scenario.airflow), text, playback.timezone));
	const logicalDate = $derived('problem' in found ? null : found.logicalDate);
	const existing = $derived(runOnScreen(text.trim(), logicalDate));

	function runOnScreen(id: string, date: Instant | null): number | undefined {
		return playback.runs.find((index) => {
			const run = playback.trace?.runs[index];
			return run?.runId === id || (date !== null && run?.logicalDate === date);
		});
	}

	async function go(): Promise<void> {
		const [id, date] = [text.trim(), logicalDate];
		if (existing === undefined && !('problem' in found)) {
			const window = {
				start: formatInstant(found.start),
				until: found.until,
				actions: found.triggers
			};
			session.edit((before) => ({ ...before, ...window }), 'Go to run', { dag: dag.id });
			toastWithUndo(session, 'The time window now starts at that run.');
			await session.settled();
		}
		const run = runOnScreen(id, date);
		if (run !== undefined) playback.open({ run });
	}
</script>

<Dialog title="Go to run" {onclose} onsubmit={() => void go()}>
	<Field
		label="Date or run id"
		bind:value={text}
		required
		placeholder="scheduled__2025-06-10T00:00:00+00:00"
		hint="Paste a run id from your Airflow, or type a logical date in {playback.timezone}."
		problem={text && existing === undefined && 'problem' in found ? found.problem : null}
	/>
	<p>If that run is outside the time window, the window starts again there, without its actions.</p>
	{#snippet footer()}<button class="button primary">Go</button>{/snippet}
</Dialog>
