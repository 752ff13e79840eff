<!--
@component
Plain text in which backticks mark code. It is made anew when it changes, because a browser that
has translated it no longer shows the text nodes that Svelte would update.
-->
<script lang="ts">
	const { text }: { text: string } = $props();
</script>

<!-- prettier-ignore -->
{#key text}<span>{#each text.split('`') as part, index (index)}{#if index % 2}<code translate="no">{part}</code>{:else}{part}{/if}{/each}</span>{/key}
