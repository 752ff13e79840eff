<script lang="ts">
	import Trash2 from '@lucide/svelte/icons/trash-2';
	import { counted } from '../controls/counted';
	import Dialog from '../controls/Dialog.svelte';
	import { listDrafts, type Draft } from './drafts';
	import type { Playground } from './playground.svelte';

	const { playground, onclose }: { playground: Playground; onclose: () => void } = $props();

	const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
	let drafts = $state.raw(listDrafts());
	let doomed = $state<string>();

	function open(draft: Draft): void {
		if (draft.id !== playground.savedDraft?.id) playground.open(draft.scenario, { draft });
		onclose();
	}

	function remove({ id }: Draft): void {
		if (doomed !== id) return void (doomed = id);
		playground.deleteDraft(id);
		drafts = listDrafts();
	}
</script>

<Dialog title="Drafts" {onclose}>
	<p>
		Whatever you edit is saved here, in this browser alone. Opening a link or an example never
		overwrites a draft.
	</p>
	<ul>
		{#each drafts as draft (draft.id)}
			<li>
				<button type="button" class="open" onclick={() => open(draft)}>
					<code translate="no">{draft.title}</code>
					<small>
						{when.format(draft.savedAt)} · {counted(
							Object.keys(draft.scenario.files).length,
							'file'
						)}
						{draft.id === playground.savedDraft?.id ? '· open now' : ''}
					</small>
				</button>
				<button
					type="button"
					class={['button', doomed === draft.id ? 'sure' : 'quiet icon']}
					onclick={() => remove(draft)}
				>
					{#if doomed === draft.id}
						Delete for good
					{:else}
						<Trash2 size={15} /><span class="visually-hidden">Delete {draft.title}</span>
					{/if}
				</button>
			</li>
		{:else}
			<li>There are none yet.</li>
		{/each}
	</ul>
</Dialog>

<style>
	ul {
		margin: 0;
		padding: 0;
	}
	li {
		position: relative;
		display: grid;
		grid-template-columns: minmax(0, 1fr) auto;
		gap: 8px;
		align-items: center;
		padding: 7px 0;
		border-top: 1px solid var(--line);
	}
	.open {
		padding: 0;
		border: 0;
		background: none;
		text-align: start;
		cursor: pointer;
	}
	.open:hover {
		color: var(--accent);
	}
	code {
		display: block;
		overflow: hidden;
		text-overflow: ellipsis;
		white-space: nowrap;
	}
	small {
		color: var(--ink-soft);
		font-size: 12px;
	}
	.sure {
		color: var(--danger);
	}
</style>
