<!-- @component The few Airflow settings that change behaviour, and any other that the scenario sets. -->
<script lang="ts">
	import { untrack } from 'svelte';
	import type { Session } from '../session/session.svelte';
	import SettingRow from './SettingRow.svelte';

	const { session }: { session: Session } = $props();

	const HINTS = new Map([
		['core.default_timezone', 'The zone of dates that name none.'],
		['scheduler.catchup_by_default', 'For DAGs that do not set catchup.'],
		[
			'scheduler.create_cron_data_intervals',
			'A cron run covers the period before it, and is dated at its start.'
		],
		['scheduler.create_delta_data_intervals', 'The same for a timedelta schedule.'],
		['core.parallelism', 'How many tasks run at once, over all DAGs.'],
		['core.allowed_deserialization_classes', 'The classes that may be read back from XCom.']
	]);
	const names = new Set([...HINTS.keys(), ...Object.keys(untrack(() => session.scenario.config))]);
</script>

<div>
	{#each names as name (name)}<SettingRow {session} {name} hint={HINTS.get(name)} />{/each}
</div>

<style>
	div {
		display: grid;
		grid-template-columns: repeat(auto-fill, minmax(min(280px, 100%), 1fr));
		gap: 14px 16px;
	}
</style>
