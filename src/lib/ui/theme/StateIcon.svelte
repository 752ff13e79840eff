<!-- @component A state's icon in its hue. It is decoration: put the word beside it. -->
<script lang="ts">
	import { STATE_ICONS, type State } from './states';

	const { state, size = 14 }: { state: State; size?: number } = $props();
	const Icon = $derived(STATE_ICONS[state]);
</script>

<span data-tone={state}><Icon {size} strokeWidth={2.75} /></span>

<style>
	span {
		display: inline-flex;
		flex: none;
		color: var(--state);
		vertical-align: -0.15em;
	}
</style>
