<!--
@component
A panel beside an element or a point, open for as long as it is mounted. Escape or a press
outside closes it, and the focus goes back to where it was.
-->
<script lang="ts">
	import { autoUpdate, computePosition, flip, offset, shift, size } from '@floating-ui/dom';
	import type { Placement } from '@floating-ui/dom';
	import { untrack, type Snippet } from 'svelte';

	interface Props {
		/** A point is in viewport coordinates. */
		anchor: Element | { x: number; y: number };
		label: string;
		onclose: () => void;
		placement?: Placement;
		role?: 'dialog' | 'menu';
		children: Snippet;
	}

	const {
		anchor,
		label,
		onclose,
		placement = 'bottom-start',
		role = 'dialog',
		children
	}: Props = $props();

	const MARGIN = { padding: 8 };
	const FOCUSABLE = ':is(button, input, select, textarea, a[href]):not(:disabled)';

	function show(panel: HTMLElement): () => void {
		const opener = document.activeElement;
		panel.showPopover();
		(panel.querySelector<HTMLElement>(FOCUSABLE) ?? panel).focus({ preventScroll: true });
		return () => {
			const focus = document.activeElement;
			if (focus === document.body || panel.contains(focus)) (opener as HTMLElement)?.focus();
		};
	}

	function follow(panel: HTMLElement): () => void {
		const at = anchor;
		const reference =
			at instanceof Element ? at : { getBoundingClientRect: () => new DOMRect(at.x, at.y) };
		const fit = size({
			...MARGIN,
			apply: ({ availableHeight }) => void (panel.style.maxHeight = `${availableHeight}px`)
		});
		const options = {
			placement: untrack(() => placement),
			strategy: 'fixed' as const,
			middleware: [offset(6), flip(MARGIN), shift(MARGIN), fit]
		};
		return autoUpdate(reference, panel, async () => {
			const { x, y } = await computePosition(reference, panel, options);
			Object.assign(panel.style, { left: `${x}px`, top: `${y}px` });
		});
	}

	/** In a menu, the arrow keys move between its items. */
	function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
		if (role !== 'menu') return;
		if (event.key === 'Tab') return event.currentTarget.hidePopover();
		const items = [...event.currentTarget.querySelectorAll<HTMLElement>(FOCUSABLE)];
		const index = items.indexOf(document.activeElement as HTMLElement);
		const next = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
		if (next === undefined) return;
		event.preventDefault();
		items.at(next % items.length)?.focus();
	}
</script>

<div
	popover="auto"
	class={role}
	{role}
	aria-label={label}
	tabindex="-1"
	ontoggle={(event) => event.newState === 'closed' && onclose()}
	onkeydown={moveFocus}
	{@attach show}
	{@attach follow}
>
	{@render children()}
</div>

<style>
	div {
		position: fixed;
		inset: 0 auto auto 0;
		width: max-content;
		max-width: min(400px, 100vw - 16px);
		margin: 0;
		padding: 14px;
		border: 1px solid var(--line);
		border-radius: var(--radius);
		outline: none;
		background: var(--surface-raised);
		color: var(--ink);
		font: 14px/1.5 var(--font-text);
		white-space: normal;
		box-shadow: var(--shadow-raised);
	}
	.menu {
		min-width: 200px;
		padding: 5px;
	}
</style>
