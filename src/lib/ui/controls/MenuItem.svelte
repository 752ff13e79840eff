<!-- @component One choice in a `Menu`, or in a `Floating` whose role is `menu`. Choosing it closes that. -->
<script lang="ts">
	import type { Component, Snippet } from 'svelte';

	interface Props {
		onselect: () => void;
		icon?: Component<{ size?: number }>;
		/** A second, quieter line. */
		hint?: string;
		disabled?: boolean;
		children: Snippet;
	}

	const { onselect, icon: Icon, hint, disabled = false, children }: Props = $props();

	function choose(event: MouseEvent & { currentTarget: HTMLElement }): void {
		event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
		onselect();
	}
</script>

<button type="button" role="menuitem" tabindex="-1" {disabled} onclick={choose}>
	{#if Icon}<span class="icon"><Icon size={15} /></span>{/if}
	<span>
		{@render children()}
		{#if hint}<small>{hint}</small>{/if}
	</span>
</button>

<style>
	button {
		display: flex;
		gap: 10px;
		width: 100%;
		padding: 7px 10px;
		border: 0;
		border-radius: var(--radius-small);
		outline-offset: -2px;
		background: none;
		font-size: 13px;
		font-weight: 520;
		line-height: 19px;
		text-align: start;
		overflow-wrap: anywhere;
		cursor: pointer;
	}
	button:hover,
	button:focus-visible {
		background: var(--accent-wash);
	}
	button:disabled {
		opacity: 0.45;
		pointer-events: none;
	}
	.icon {
		display: flex;
		padding-top: 2px;
		color: var(--ink-soft);
	}
	small {
		display: block;
		color: var(--ink-soft);
		font-size: 12px;
		font-weight: 400;
		line-height: 1.4;
	}
</style>
