<script lang="ts">
	import Field from '../controls/Field.svelte';
	import type { Session } from '../session/session.svelte';
	import ActionDialog from './ActionDialog.svelte';
	import { awaitedFile } from './awaited';

	const { session, onclose }: { session: Session; onclose: () => void } = $props();

	// svelte-ignore state_referenced_locally
	let path = $state(awaitedFile(session.playback) ?? '');
	let content = $state('');
</script>

<ActionDialog
	{session}
	{onclose}
	title="Make a file arrive"
	verb="Create the file"
	action={() => ({ do: 'createFile', path: path.trim(), content: content || undefined })}
>
	<p>A sensor finds it at its next poke, and tasks can read it.</p>
	<Field label="Path" bind:value={path} placeholder="/data/orders.csv" required />
	<Field label="Content" bind:value={content} rows={3} placeholder="Empty" />
</ActionDialog>
