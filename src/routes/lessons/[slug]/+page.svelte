<script lang="ts">
	import Lesson from '$lib/ui/lesson/Lesson.svelte';
	import type { PageProps } from './$types';

	const { data }: PageProps = $props();
</script>

{#key data.page.play.slug}<Lesson page={data.page} />{/key}
