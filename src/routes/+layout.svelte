<script lang="ts">
	import '$lib/ui/theme/tokens.css';
	import '$lib/ui/theme/base.css';
	import type { Snippet } from 'svelte';
	import Toasts from '$lib/ui/controls/Toasts.svelte';

	const { children }: { children: Snippet } = $props();
</script>

{@render children()}
<Toasts />
