<script lang="ts">
	import { page } from '$app/state';
	import Embed from '$lib/ui/player/Embed.svelte';
	import PageMeta from '$lib/ui/site/PageMeta.svelte';
</script>

<PageMeta title="An Airflow DAG" description="A DAG to watch and to break." />
<svelte:head><meta name="robots" content="noindex" /></svelte:head>
{#key page.url.hash}<Embed />{/key}
