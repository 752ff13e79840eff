<!-- @component Airflow's Clear and Mark buttons, for the selected task or else the run on screen. -->
<script lang="ts">
	import CircleCheck from '@lucide/svelte/icons/circle-check';
	import CircleX from '@lucide/svelte/icons/circle-x';
	import ChevronDown from '@lucide/svelte/icons/chevron-down';
	import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
	import Menu from '../controls/Menu.svelte';
	import MenuItem from '../controls/MenuItem.svelte';
	import type { Session } from '../session/session.svelte';
	import ClearDialog from './ClearDialog.svelte';
	import { perform } from './perform';
	import { targetOf, type Target } from './target';

	const { session }: { session: Session } = $props();

	const target = $derived(targetOf(session.playback));
	const noun = $derived(target?.task === undefined ? ' run' : '');
	let clearing = $state.raw<Target>();

	function clear(target: Target): void {
		if (target.task === undefined) perform(session, { do: 'clear', ...target });
		else clearing = target;
	}
</script>

{#if target}
	<div>
		<button class="button" disabled={session.stale} onclick={() => clear(target)}>
			<RotateCcw size={14} />Clear{noun}
		</button>
		<Menu label="Mark{noun} as" disabled={session.stale}>
			{#snippet trigger()}Mark{noun} as<ChevronDown size={14} />{/snippet}
			{#each [['success', CircleCheck], ['failed', CircleX]] as const as [state, icon] (state)}
				<MenuItem {icon} onselect={() => perform(session, { do: 'mark', ...target, state })}>
					<span translate="no">{state}</span>
				</MenuItem>
			{/each}
		</Menu>
	</div>
{/if}
{#if clearing}
	<ClearDialog {session} target={clearing} onclose={() => (clearing = undefined)} />
{/if}

<style>
	div {
		display: flex;
		flex-wrap: wrap;
		gap: 6px;
	}
</style>
