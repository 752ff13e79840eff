<!--
@component
Text in which backticks mark code. All of it stays text. It is made anew on each change, because a
browser that has translated it no longer shows the text nodes that Svelte would update.
-->
<script lang="ts">
	import Chip from './Chip.svelte';

	const { text, chips = false }: { text: string; chips?: boolean } = $props();
</script>

{#key text}
	<span>
		{#each text.split(/`([^`]+)`/) as part, index (index)}
			{#if index % 2 === 0}
				{part}
			{:else if chips}
				<Chip text={part} />
			{:else}
				<code translate="no">{part}</code>
			{/if}
		{/each}
	</span>
{/key}
