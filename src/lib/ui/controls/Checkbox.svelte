<script lang="ts">
	import type { Snippet } from 'svelte';

	interface Props {
		checked: boolean;
		hint?: string;
		children: Snippet;
	}

	let { checked = $bindable(), hint, children }: Props = $props();
</script>

<label>
	<input type="checkbox" bind:checked />
	<span>
		{@render children()}
		{#if hint}<small>{hint}</small>{/if}
	</span>
</label>

<style>
	label {
		display: flex;
		gap: 9px;
		font-size: 13px;
		font-weight: 520;
		overflow-wrap: anywhere;
		cursor: pointer;
	}
	input {
		flex: none;
		width: 16px;
		height: 16px;
		margin: 2px 0 0;
		accent-color: var(--accent);
	}
	small {
		display: block;
		color: var(--ink-soft);
		font-size: 12px;
		font-weight: 400;
	}
</style>
