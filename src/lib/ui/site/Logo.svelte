<!-- @component Streamlines bending round a node. -->
<script lang="ts">
	const { size = 26 }: { size?: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
	<rect width="32" height="32" rx="8" />
	<path
		d="M5 11c5 0 5.5-3.5 10-3.5S21 11 27 11M5 21c5 0 5.5 3.5 10 3.5S21 21 27 21M5 16h3M22 16h5"
	/>
	<circle cx="15" cy="16" r="3.6" />
</svg>

<style>
	svg {
		flex: none;
	}
	rect {
		fill: var(--accent);
	}
	path {
		fill: none;
		stroke: var(--accent-ink);
		stroke-linecap: round;
		stroke-width: 2.2;
	}
	circle {
		fill: var(--accent-ink);
	}
</style>
