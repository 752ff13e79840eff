<!-- @component A button that opens a panel beside itself. The content gets a function that closes it. -->
<script lang="ts">
	import type { Placement } from '@floating-ui/dom';
	import type { Snippet } from 'svelte';
	import type { ClassValue } from 'svelte/elements';
	import Floating from './Floating.svelte';

	interface Props {
		/** Names the panel, and the button too when it has the class `icon`. */
		label: string;
		class?: ClassValue;
		placement?: Placement;
		role?: 'dialog' | 'menu';
		disabled?: boolean;
		trigger: Snippet;
		children: Snippet<[close: () => void]>;
	}

	const {
		label,
		class: classes = 'button',
		placement,
		role = 'dialog',
		disabled = false,
		trigger,
		children
	}: Props = $props();

	let button = $state<HTMLButtonElement>();
	let open = $state(false);
	// Pressing the button dismisses the panel before the click arrives, which must not reopen it.
	let wasOpen = false;
	const name = $derived(button?.classList.contains('icon') === false ? undefined : label);

	function close(): void {
		button?.focus();
		open = false;
	}

	function toggle(event: MouseEvent): void {
		open = !(event.detail > 0 ? wasOpen : open);
	}
</script>

<button
	bind:this={button}
	type="button"
	class={classes}
	aria-label={name}
	title={name}
	aria-haspopup={role}
	aria-expanded={open}
	{disabled}
	onpointerdown={() => (wasOpen = open)}
	onclick={toggle}
>
	{@render trigger()}
</button>
{#if open && button}
	<Floating anchor={button} {label} {placement} {role} onclose={() => (open = false)}>
		{@render children(close)}
	</Floating>
{/if}
