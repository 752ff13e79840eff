<!-- @component Copies text, and says whether that worked. With the class `icon`, the label is not shown. -->
<script lang="ts">
	import Check from '@lucide/svelte/icons/check';
	import Copy from '@lucide/svelte/icons/copy';
	import { toast } from './toasts.svelte';

	interface Props {
		text: string | (() => string);
		label?: string;
		class?: string;
		disabled?: boolean;
	}

	const { text, label = 'Copy', class: classes = 'button', disabled = false }: Props = $props();
	const iconOnly = $derived(classes.split(' ').includes('icon'));
	let outcome = $state<'Copied' | 'Not copied'>();

	async function copy(): Promise<void> {
		try {
			await navigator.clipboard.writeText(typeof text === 'string' ? text : text());
			outcome = 'Copied';
		} catch {
			outcome = 'Not copied';
			toast('The browser did not allow copying. Select the text and copy it by hand.');
		}
		setTimeout(() => (outcome = undefined), 2000);
	}
</script>

<button
	type="button"
	class={classes}
	title={iconOnly ? label : undefined}
	{disabled}
	onclick={copy}
>
	{#if outcome === 'Copied'}<Check size={15} />{:else}<Copy size={15} />{/if}
	<span class={{ 'visually-hidden': iconOnly }} aria-live="polite">{outcome ?? label}</span>
</button>
