<!-- @component A message in which backticks mark code. All of it stays text. -->
<script lang="ts">
	const { text }: { text: string } = $props();
</script>

{#each text.split(/`([^`]+)`/) as part, index (index)}
	{#if index % 2}<code translate="no">{part}</code>{:else}{part}{/if}
{/each}
