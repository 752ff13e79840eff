<script lang="ts">
	import { untrack } from 'svelte';
	import Field from '../controls/Field.svelte';
	import type { Session } from '../session/session.svelte';
	import ActionDialog from './ActionDialog.svelte';

	const { session, onclose }: { session: Session; onclose: () => void } = $props();

	const { scenario, playback } = untrack(() => session);
	const missing = playback.trace?.missing.find(({ kind }) => kind === 'variable')?.name;
	let key = $state(missing ?? Object.keys(scenario.variables).at(0) ?? '');
	let value = $state('');
</script>

<ActionDialog
	{session}
	{onclose}
	title="Set a Variable"
	verb="Set"
	action={() => ({ do: 'setVariable', key: key.trim(), value })}
>
	<p>Tasks see the new value from this moment on. Values from the start go in Environment.</p>
	<Field label="Key" bind:value={key} required />
	<Field label="Value" bind:value rows={2} />
</ActionDialog>
