<!-- @component What a timeline view says when it has nothing to draw. -->
<script lang="ts">
	const { text }: { text: string } = $props();
</script>

<p>{text}</p>

<style>
	p {
		display: grid;
		place-content: center;
		height: 100%;
		margin: 0;
		padding: 16px;
		background: var(--surface);
		color: var(--ink-faint);
		font-size: 13px;
		text-align: center;
	}
</style>
