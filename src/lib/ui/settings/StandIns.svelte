<!-- @component Everything that stood in, and the guesses that the user can answer. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import type { Trace } from '$lib/engine/contracts/trace';
	import Popover from '../controls/Popover.svelte';
	import FaultMenu from '../faults/FaultMenu.svelte';
	import type { Session } from '../session/session.svelte';
	import { touchedTasks } from './stand-ins';

	const { session, trace }: { session: Session; trace: Trace } = $props();

	const QUESTIONS = {
		branch: 'Which branch does it take?',
		'short-circuit': 'Does it let the rest run?',
		skip: 'Does it skip itself?',
		sensor: 'When is its condition met?',
		map: 'How many items does it return?'
	};

	const tasks = $derived(touchedTasks(trace));
	const manyDags = $derived(new Set(tasks.map(({ dag }) => dag)).size > 1);

	/** A file or a Variable is named in words, and keeps its dots. */
	const withoutModule = (name: string): string => name.replace(/^[\w.]+\.(?=\w+$)/, '');
</script>

{#if trace.standIns.length === 0 && tasks.length === 0}
	<p>No provider, hook or library had to stand in: all of this code really ran.</p>
{:else}
	<p>These are not available here, so they accept any call and do nothing:</p>
	<p class="names" translate="no">
		{#each new Set(trace.standIns) as name (name)}<code>{name}</code>{/each}
	</p>
	<ul>
		{#each tasks as { dag, task, ref, standIns, guess } (`${dag} ${task}`)}
			<li>
				<div>
					<code translate="no">{manyDags ? `${dag}: ${task}` : task}</code>
					{#if guess}<strong>Guessed. {QUESTIONS[guess]}</strong>{/if}
					<small translate="no">{standIns.map(withoutModule).join(', ')}</small>
				</div>
				<Popover
					label="What {task} does"
					class={['button', { primary: guess }]}
					placement="bottom-end"
				>
					{#snippet trigger()}
						{guess ? 'Answer' : 'Set result'}<span class="visually-hidden">for {task}</span>
					{/snippet}
					{#snippet children(close)}
						<div {@attach () => untrack(() => session.playback.open(ref))}>
							<FaultMenu {session} {task} ondone={close} />
						</div>
					{/snippet}
				</Popover>
			</li>
		{/each}
	</ul>
{/if}

<style>
	p {
		margin: 0;
		color: var(--ink-soft);
	}
	.names {
		display: flex;
		flex-wrap: wrap;
		gap: 4px;
	}
	.names code {
		padding: 2px 7px;
		border-radius: var(--radius-small);
		background: var(--surface-sunken);
		font-size: 12px;
		overflow-wrap: anywhere;
	}
	ul {
		margin: 0;
		padding: 0;
	}
	li {
		display: grid;
		grid-template-columns: minmax(0, 1fr) auto;
		gap: 12px;
		align-items: center;
		padding: 7px 0;
		border-top: 1px solid var(--line);
		overflow-wrap: anywhere;
	}
	strong {
		margin-left: 6px;
		color: var(--warning);
		font-size: 13px;
		font-weight: 550;
	}
	small {
		display: block;
		color: var(--ink-soft);
		font-size: 12px;
	}
</style>
