<!-- @component Code within a sentence. A long name wraps between its words. -->
<script lang="ts">
	import Breakable from './Breakable.svelte';

	const { text }: { text: string } = $props();

	/** A name of this length fits on a line of the narrowest pane. */
	const SHORT = 30;
	const AFTER_EQUALS = /(?<==)/;
</script>

<code translate="no">
	<Breakable {text} at={text.length > SHORT ? undefined : AFTER_EQUALS} />
</code>

<style>
	code {
		padding: 0.08em 0.32em;
		border-radius: 5px;
		background: var(--chip, color-mix(in oklab, var(--ink) 7%, transparent));
		font-size: 0.88em;
		overflow-wrap: anywhere;
		-webkit-box-decoration-break: clone;
		box-decoration-break: clone;
	}
</style>
