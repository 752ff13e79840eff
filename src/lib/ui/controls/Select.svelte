<!-- @component A labelled choice, laid out like a `Field`. -->
<script lang="ts" generics="Value">
	interface Props {
		label: string;
		options: readonly (readonly [value: Value, text: string])[];
		value: Value;
		hint?: string;
	}

	let { label, options, value = $bindable(), hint }: Props = $props();
	const id = $props.id();
</script>

<div>
	<label for={id}>{label}</label>
	<select {id} class="field" bind:value>
		{#each options as [each, text] (each)}<option value={each}>{text}</option>{/each}
	</select>
	{#if hint}<small>{hint}</small>{/if}
</div>

<style>
	div {
		display: grid;
		grid-template-columns: minmax(0, 1fr);
		gap: 4px;
		align-content: start;
		font-size: 13px;
	}
	label {
		font-weight: 570;
		overflow-wrap: anywhere;
	}
	small {
		color: var(--ink-soft);
		font-size: 12px;
	}
</style>
