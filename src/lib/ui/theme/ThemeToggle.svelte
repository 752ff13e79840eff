<script lang="ts">
	import SunMoon from '@lucide/svelte/icons/sun-moon';
	import { theme } from './theme.svelte';

	const label = 'Switch between light and dark';
</script>

<button class="button quiet icon" aria-label={label} title={label} onclick={() => theme.toggle()}>
	<SunMoon size={18} />
</button>
