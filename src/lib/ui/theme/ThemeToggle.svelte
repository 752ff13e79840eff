<script lang="ts">
	import Contrast from '@lucide/svelte/icons/contrast';
	import { theme } from './theme.svelte';

	const label = 'Switch between light and dark';
</script>

<button class="button quiet icon" aria-label={label} title={label} onclick={() => theme.toggle()}>
	<Contrast size={17} />
</button>
