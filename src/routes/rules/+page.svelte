<script lang="ts">
	import Rules from '$lib/ui/rules/Rules.svelte';
	import PageMeta from '$lib/ui/site/PageMeta.svelte';
	import SiteFooter from '$lib/ui/site/SiteFooter.svelte';
	import SiteHeader from '$lib/ui/site/SiteHeader.svelte';
</script>

<PageMeta
	title="Airflow trigger rules"
	description="Set the parents’ states, and see at once whether each Airflow trigger rule runs, waits, skips or ends as upstream_failed."
/>
<SiteHeader />
<Rules />
<SiteFooter />
