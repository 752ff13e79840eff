<script lang="ts">
	import { resolve } from '$app/paths';
	import { page } from '$app/state';
	import PageMeta from '$lib/ui/site/PageMeta.svelte';
	import SiteFooter from '$lib/ui/site/SiteFooter.svelte';
	import SiteHeader from '$lib/ui/site/SiteHeader.svelte';
	import StateBadge from '$lib/ui/theme/StateBadge.svelte';

	const missing = $derived(page.status === 404);
	const title = $derived(missing ? 'There is no such page' : 'This page could not be shown');
	const advice = $derived(
		missing
			? 'The address may be mistyped or cut off.'
			: 'Part of it may have failed to download. Check the connection and load it again.'
	);
</script>

<PageMeta {title} description={advice} />
<div class="page">
	<SiteHeader />
	<main>
		<StateBadge state={missing ? 'skipped' : 'failed'} />
		<h1>{title}</h1>
		<p>{advice}</p>
		<div>
			<a class="button primary" href={resolve('/play/')}>Open the playground</a>
			<a class="button" href={resolve('/lessons/')}>Browse the lessons</a>
		</div>
	</main>
	<SiteFooter />
</div>

<style>
	.page {
		display: grid;
		grid-template-rows: auto 1fr auto;
		min-height: 100dvh;
	}
	main {
		place-self: center;
		padding: 24px;
		text-align: center;
	}
	h1 {
		margin: 14px 0 8px;
		font-size: 32px;
	}
	p {
		margin: 0 0 24px;
		color: var(--ink-soft);
		font-size: 16px;
	}
</style>
