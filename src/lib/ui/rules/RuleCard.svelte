<!-- @component One trigger rule, and what it does below the chosen parents. -->
<script lang="ts">
	import BookOpen from '@lucide/svelte/icons/book-open';
	import SquareArrowOutUpRight from '@lucide/svelte/icons/square-arrow-out-up-right';
	import { resolve } from '$app/paths';
	import type { TriggerRule } from '$lib/engine/contracts/vocabulary';
	import { RULE_MEANINGS } from '$lib/explain/catalogue/rules';
	import { explainRuling } from '$lib/explain/rules';
	import Sentence from '../inspector/Sentence.svelte';
	import { named, type ParentState } from './question';
	import VerdictBadge from './VerdictBadge.svelte';
	import { toneOf } from './verdicts';

	interface Props {
		rule: TriggerRule;
		parents: ParentState[];
		/** The link's fragment, once the code that writes it has loaded. */
		playground?: string;
	}

	const { rule, parents, playground }: Props = $props();
	const { verdict, why } = $derived(explainRuling(rule, named(parents)));
	const slug = $derived(`rule-${rule.replaceAll('_', '-')}`);
</script>

<li data-rule={rule} data-verdict={verdict} data-tone={toneOf(verdict)}>
	<div class="rule">
		<h3 translate="no">{rule}</h3>
		<p>{RULE_MEANINGS[rule]}</p>
	</div>
	<div class="answer">
		<VerdictBadge {verdict} />
		<p><Sentence phrase={why} /></p>
	</div>
	<div class="links">
		<a
			class="button quiet"
			href={resolve('/lessons/[slug]/', { slug })}
			aria-label="Lesson on {rule}"
		>
			<BookOpen size={14} />Lesson
		</a>
		<a
			class="button quiet"
			href="{resolve('/play/')}{playground ? `#${playground}` : ''}"
			aria-label="Open in playground: {rule}"
		>
			<SquareArrowOutUpRight size={14} />Open in playground
		</a>
	</div>
</li>

<style>
	li {
		display: grid;
		grid-template: auto 1fr auto / minmax(0, 1fr);
		gap: 8px;
		padding: 14px 16px 6px;
		border: 1px solid var(--line);
		border-radius: 14px;
		background: linear-gradient(var(--state-wash), var(--surface) 70%);
		font-size: 13px;
	}
	h3 {
		margin: 0 0 4px;
		font: 650 14.5px/1.4 var(--font-code);
		letter-spacing: -0.02em;
		overflow-wrap: anywhere;
	}
	p {
		margin: 0;
	}
	.rule p {
		color: var(--ink-soft);
	}
	.answer {
		display: flex;
		gap: 8px;
		align-items: start;
	}
	.answer p {
		line-height: 22px;
	}
	.links {
		display: flex;
		margin-left: -8px;
	}
	.links a {
		padding: 0 8px;
		font-size: 12px;
	}
</style>
