<script lang="ts">
	import { onMount, untrack } from 'svelte';
	import { afterNavigate, beforeNavigate } from '$app/navigation';
	import PageMeta from '$lib/ui/site/PageMeta.svelte';
	import SiteHeader from '$lib/ui/site/SiteHeader.svelte';
	import { followServed } from '$lib/ui/workbench/opening';
	import { Playground } from '$lib/ui/workbench/playground.svelte';
	import Workbench from '$lib/ui/workbench/Workbench.svelte';
	import type { PageProps } from './$types';

	const { data }: PageProps = $props();

	const playground = new Playground(untrack(() => data.first?.trace));
	let stopFollowing: (() => void) | null = null;

	onMount(() => {
		stopFollowing = followServed(playground);
		return () => {
			stopFollowing?.();
			playground.session.dispose();
		};
	});

	afterNavigate(() => {
		if (!stopFollowing) void playground.followAddress();
	});

	beforeNavigate(() => playground.saveDraft());
</script>

<svelte:window onhashchange={() => playground.followAddress()} />

<PageMeta
	title="Playground"
	description="Paste an Airflow DAG, break a task, watch it run and read why each task got its state. It all happens in your browser."
/>

<div class="screen">
	{#if playground.opened}
		<Workbench {playground} layouts={data.first?.layouts} />
	{:else}
		<SiteHeader />
		<main>
			<h1>Playground</h1>
			<p>Your DAG runs here, in this browser. Its code is sent nowhere.</p>
			<noscript>That takes JavaScript, which is turned off.</noscript>
		</main>
	{/if}
</div>

<style>
	.screen {
		position: fixed;
		inset: 0;
		display: flex;
		flex-direction: column;
		overflow: clip;
	}
	main {
		margin: auto;
		padding: 24px;
		color: var(--ink-soft);
		text-align: center;
	}
	h1 {
		font-size: 17px;
	}
</style>
