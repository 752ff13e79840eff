<!-- @component One Variable, connection, pool, environment variable or template file. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import type { Missing } from '$lib/engine/contracts/spec';
	import Field from '../controls/Field.svelte';
	import type { Session } from '../session/session.svelte';
	import { KINDS, problemWith, textOf, withValue } from './values';

	const { session, item }: { session: Session; item: Missing } = $props();

	let text = $state(untrack(() => textOf(session.scenario, item) ?? ''));
	const { name, example } = $derived(KINDS[item.kind]);
	const isSet = $derived(textOf(session.scenario, item) !== undefined);
	const whileBlank = $derived(
		session.scenario.standInForMissing ? 'Stands in until filled' : 'Not set'
	);

	function write(typed: string): void {
		text = typed;
		if (problemWith(item, typed)) return;
		const value = typed.trim() === '' ? undefined : typed;
		session.type((scenario) => withValue(scenario, item, value), `Set ${item.name}`);
	}
</script>

<Field
	label="{name} {item.name}"
	bind:value={() => text, write}
	rows={item.kind === 'file' || (item.kind === 'variable' && untrack(() => text.includes('\n')))
		? 3
		: 1}
	placeholder={example}
	hint={isSet ? undefined : whileBlank}
	problem={problemWith(item, text)}
/>
