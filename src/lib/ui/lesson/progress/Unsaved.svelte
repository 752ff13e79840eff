<script lang="ts">
	import Callout from '../../controls/Callout.svelte';
	import { progress } from './progress.svelte';
	import { exportProgress } from './transfer';
</script>

{#if progress.unsaved}
	<Callout level="warning">
		<span>
			This browser’s storage is full or turned off, so your progress lasts only as long as this tab.
		</span>
		{#snippet actions()}
			<button class="button" onclick={exportProgress}>Export progress</button>
		{/snippet}
	</Callout>
{/if}
