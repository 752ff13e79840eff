<!-- @component Text from the search, with what stands in backticks set as code. -->
<script lang="ts">
	import { code, words } from '$lib/explain/phrase';
	import Sentence from '../inspector/Sentence.svelte';

	const { text }: { text: string } = $props();

	const phrase = $derived(text.split('`').flatMap((piece, at) => (at % 2 ? code : words)(piece)));
</script>

<Sentence {phrase} />
