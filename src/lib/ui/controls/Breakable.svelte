<!-- @component A name that wraps between its words, where a browser would cut one in two. -->
<script lang="ts">
	const { text, at = /(?<=[=_.])/ }: { text: string; at?: RegExp } = $props();
</script>

{#each text.split(at) as piece, index (index)}{#if index}<wbr />{/if}{piece}{/each}
