<!--
@component
Text that may change, with code in backticks. It is made anew each time, because a browser that
has translated it no longer shows the text nodes that Svelte would update.
-->
<script lang="ts">
	import Ticked from '../../controls/Ticked.svelte';

	const { text }: { text: string } = $props();
</script>

{#key text}<span><Ticked {text} /></span>{/key}
