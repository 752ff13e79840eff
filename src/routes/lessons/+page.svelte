<script lang="ts">
	import Contents from '$lib/ui/lesson/contents/Contents.svelte';
	import PageMeta from '$lib/ui/site/PageMeta.svelte';
	import SiteFooter from '$lib/ui/site/SiteFooter.svelte';
	import SiteHeader from '$lib/ui/site/SiteHeader.svelte';
	import type { PageProps } from './$types';

	const { data }: PageProps = $props();
</script>

<PageMeta
	title="Airflow lessons: trigger rules, branching, schedules and sensors"
	description="Learn Apache Airflow's control flow in your browser. Predict what a real DAG will do, break it, and fix it, on Airflow 2.10 or 3.1."
/>
<SiteHeader />
<Contents {...data} />
<SiteFooter />
