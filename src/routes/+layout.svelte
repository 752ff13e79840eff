<script lang="ts">
	import '$lib/ui/theme/tokens.css';
	import '$lib/ui/theme/base.css';
	import type { Snippet } from 'svelte';

	const { children }: { children: Snippet } = $props();
</script>

{@render children()}
