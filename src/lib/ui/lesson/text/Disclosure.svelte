<script lang="ts">
	import type { Snippet } from 'svelte';

	const { label, children }: { label: string; children: Snippet } = $props();
</script>

<details>
	<summary>{label}</summary>
	<div>{@render children()}</div>
</details>

<style>
	summary {
		width: fit-content;
		padding: 2px 0;
		color: var(--accent);
		font-size: 14px;
		font-weight: 570;
		cursor: pointer;
	}
	div {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 10px;
		margin-top: 4px;
	}
</style>
