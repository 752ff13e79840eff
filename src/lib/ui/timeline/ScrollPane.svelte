<!-- @component Scroll bars for a `Scroller`. The children stay in place and draw what is in sight. -->
<script lang="ts">
	import type { HTMLAttributes } from 'svelte/elements';
	import type { Scroller } from './scroller.svelte';

	const { scroller, children, ...rest }: { scroller: Scroller } & HTMLAttributes<HTMLDivElement> =
		$props();
</script>

<div
	class="pane"
	tabindex="-1"
	{...rest}
	bind:clientWidth={null, (width) => (scroller.width = width!)}
	bind:clientHeight={null, (height) => (scroller.height = height!)}
	{@attach scroller.follow}
>
	<div
		style:width="{scroller.spacer.width}px"
		style:height="{scroller.spacer.height}px"
		class="spacer"
	>
		<div class="window" style:width="{scroller.width}px" style:height="{scroller.height}px">
			{@render children?.()}
		</div>
	</div>
</div>

<style>
	.pane {
		position: relative;
		flex: 1;
		width: 100%;
		height: 100%;
		min-height: 0;
		overflow: auto;
		contain: strict;
		outline: none;
		background: var(--surface);
		font-size: 12px;
		scrollbar-width: thin;
	}
	.spacer {
		min-width: 100%;
		min-height: 100%;
	}
	.window {
		position: sticky;
		top: 0;
		left: 0;
		overflow: clip;
		contain: strict;
	}
	/* An outline would lie under what is drawn. */
	.pane:focus-visible .window::after {
		position: absolute;
		inset: 0;
		z-index: 2;
		border: 2px solid var(--accent);
		content: '';
		pointer-events: none;
	}
</style>
