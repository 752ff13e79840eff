<!-- @component The views under the graph. -->
<script lang="ts">
	import TimeWindow from '../actions/TimeWindow.svelte';
	import Tabs from '../controls/Tabs.svelte';
	import Causes from '../findings/Causes.svelte';
	import Findings from '../findings/Findings.svelte';
	import Empty from '../timeline/Empty.svelte';
	import Events from '../timeline/Events.svelte';
	import Gantt from '../timeline/Gantt.svelte';
	import Grid from '../timeline/Grid.svelte';
	import type { Playground } from './playground.svelte';

	const { playground }: { playground: Playground } = $props();

	const PANELS = [
		{ id: 'grid', label: 'Grid', View: Grid },
		{ id: 'gantt', label: 'Gantt', View: Gantt },
		{ id: 'events', label: 'Events', View: Events }
	];

	const { session, finder } = $derived(playground);
	const tabs = $derived([
		...PANELS,
		{ id: 'findings', label: 'Findings', count: finder.findings.length },
		{ id: 'causes', label: 'Causes' }
	]);
	const panel = $derived(tabs.find(({ id }) => id === playground.panel) ?? tabs[0]);
</script>

<div class="bar">
	<Tabs label="Views" {tabs} selected={panel.id} onselect={(id) => (playground.panel = id)} />
	<TimeWindow {session} />
</div>
<div class={['panel', { bygone: session.stale }]} role="tabpanel" aria-label={panel.label}>
	{#if panel.id === 'findings'}
		<Findings {session} {finder} />
	{:else if panel.id === 'causes'}
		<Causes {session} {finder} />
	{:else if 'View' in panel && session.playback.dag}
		<panel.View playback={session.playback} />
	{:else}
		<Empty text="Once there is a DAG, its runs appear here." />
	{/if}
</div>

<style>
	.bar {
		--count: var(--warning);
		--count-wash: var(--warning-wash);
		display: flex;
		flex: none;
		align-items: center;
		justify-content: space-between;
		padding: 0 6px;
		border-bottom: 1px solid var(--line);
	}
	.panel {
		flex: 1;
		min-height: 0;
	}
</style>
