<!-- @component A labelled text input, with a hint or with what is wrong. -->
<script lang="ts">
	import type { HTMLInputAttributes } from 'svelte/elements';

	interface Props extends Pick<HTMLInputAttributes, 'placeholder' | 'required' | 'disabled'> {
		label: string;
		value: string;
		hint?: string;
		/** Shown once the user has left the field, and stops its form from being sent. */
		problem?: string | null;
		/** More than one makes it a textarea. */
		rows?: number;
	}

	let { label, value = $bindable(), hint, problem, rows = 1, ...rest }: Props = $props();

	const id = $props.id();
	let touched = $state(false);
	const shown = $derived(touched && problem ? problem : undefined);
	const attributes = $derived({
		...rest,
		id,
		class: 'field',
		translate: 'no' as const,
		spellcheck: false,
		autocapitalize: 'off' as const,
		autocomplete: 'off' as const,
		'aria-invalid': !!shown,
		'aria-describedby': `${id}-note`,
		onchange: () => (touched = true),
		oninvalid: (event: Event & { currentTarget: HTMLElement }) => {
			if (!problem) return;
			event.preventDefault();
			event.currentTarget.focus();
			touched = true;
		}
	});
	const validate = (input: HTMLInputElement | HTMLTextAreaElement): void =>
		input.setCustomValidity(problem ?? '');
</script>

<div>
	<label for={id}>{label}</label>
	{#if rows > 1}
		<textarea {...attributes} {rows} bind:value {@attach validate}></textarea>
	{:else}
		<input {...attributes} bind:value {@attach validate} />
	{/if}
	<small id="{id}-note" class={{ problem: shown }} aria-live="polite">{shown ?? hint}</small>
</div>

<style>
	div {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 4px;
		align-content: start;
	}
	label {
		font-size: 13px;
		font-weight: 570;
		overflow-wrap: anywhere;
	}
	div :global(.field) {
		font: 13px/20px var(--font-code);
		resize: vertical;
	}
	div :global(.field::placeholder) {
		color: var(--ink-faint);
	}
	div :global([aria-invalid='true']) {
		border-color: var(--danger);
	}
	small {
		color: var(--ink-soft);
		font-size: 12px;
	}
	small:empty {
		display: none;
	}
	small::first-letter {
		text-transform: uppercase;
	}
	.problem {
		color: var(--danger);
	}
	/* Any smaller, and iOS zooms in on it. */
	@media (pointer: coarse) {
		div :global(.field) {
			font-size: 16px;
		}
	}
</style>
