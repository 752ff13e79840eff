<!-- @component In place of the graph, when the files load and define no DAG. -->
<script lang="ts">
	import Words from '../controls/Words.svelte';
	import type { Session } from '../session/session.svelte';

	const { session }: { session: Session } = $props();

	const isBlank = $derived(
		Object.values(session.scenario.files).every((text) => text.trim() === '')
	);
	const hint = $derived(session.hints.at(0));
</script>

{#if session.status.kind === 'ready'}
	<div>
		<h2>{isBlank ? 'Paste a DAG' : 'No DAG here yet'}</h2>
		{#if isBlank}
			<p>Paste its code, drop its files or folder on this page, or choose an example.</p>
		{:else if hint}
			{const { fix } = $derived(hint)}
			<p><Words text={hint.message} /></p>
			{#if fix}<button class="button" onclick={() => session.applyFix(fix)}>
					{fix.label}
				</button>{/if}
		{:else}
			<p>
				Airflow finds a DAG in a <code translate="no">with DAG(…):</code> block, in a top-level
				variable, or where a <code translate="no">@dag</code> function is called.
			</p>
		{/if}
	</div>
{/if}

<style>
	div {
		display: grid;
		gap: 8px;
		place-content: center;
		justify-items: center;
		height: 100%;
		padding: 24px;
		text-align: center;
	}
	h2 {
		margin: 0;
		font-size: 17px;
	}
	p {
		max-width: 380px;
		margin: 0;
		color: var(--ink-soft);
	}
</style>
