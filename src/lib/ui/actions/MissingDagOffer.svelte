<script lang="ts">
	import Callout from '../controls/Callout.svelte';
	import type { Session } from '../session/session.svelte';
	import { addMissingDag } from './add-dag';
	import { missingLinks } from './missing-dag';

	const { session }: { session: Session } = $props();

	const { dag, trace } = $derived(session.playback);
	// While a file fails to load, the DAG may well be in it.
	const task = $derived(
		dag && trace && session.errors.length === 0
			? missingLinks(dag, trace.folders[trace.folders.length - 1].folder).at(0)
			: undefined
	);
</script>

{#if task?.link}
	{@const { how, dag } = task.link}
	<Callout level="note">
		<code translate="no">{task.id}</code>
		{how === 'triggers' ? 'triggers' : how === 'waits' ? 'waits for' : 'points to'} the DAG
		<code translate="no">{dag}</code>, which is not here.
		{#snippet actions()}
			<button
				class="button"
				disabled={!session.current}
				onclick={() => addMissingDag(session, dag)}
			>
				Add this DAG
			</button>
		{/snippet}
	</Callout>
{/if}
