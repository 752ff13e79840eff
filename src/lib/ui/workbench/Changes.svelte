<!-- @component Counts the scenario's faults and actions, and lists them where they can be removed. -->
<script lang="ts">
	import ActionList from '../actions/ActionList.svelte';
	import { counted } from '../controls/counted';
	import Popover from '../controls/Popover.svelte';
	import FaultList from '../faults/FaultList.svelte';
	import type { Session } from '../session/session.svelte';

	const { session }: { session: Session } = $props();

	const faults = $derived(session.scenario.faults.length);
	const actions = $derived(session.scenario.actions.length);
	const summary = $derived(
		[faults && counted(faults, 'fault'), actions && counted(actions, 'action')]
			.filter(Boolean)
			.join(', ')
	);
</script>

<Popover label="Faults and actions" class={['button', { quiet: !summary }]} placement="top-end">
	{#snippet trigger()}{summary || 'No faults'}{/snippet}
	<div>
		<h2>Faults</h2>
		{#if faults > 0}
			<FaultList {session} />
		{:else}
			<p>Select a task to make it fail, skip, run slowly or take a branch.</p>
		{/if}
		{#if actions > 0}
			<h2>Actions</h2>
			<ActionList {session} />
		{/if}
	</div>
</Popover>

<style>
	div {
		display: grid;
		gap: 8px;
		width: 330px;
		max-width: 100%;
	}
	h2 {
		margin: 0;
		font-size: 13px;
	}
	h2:not(:first-child) {
		padding-top: 12px;
		border-top: 1px solid var(--line);
	}
	p {
		margin: 0;
		color: var(--ink-soft);
		font-size: 13px;
	}
</style>
