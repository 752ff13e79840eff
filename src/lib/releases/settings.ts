import type { Release } from './names';

const both = (value: string): Record<Release, string> => ({ '2.10': value, '3.1': value });

/** The Airflow settings that a simulation honours, with each release's default. */
export const SETTINGS = {
	'core.default_timezone': both('utc'),
	'core.parallelism': both('32'),
	'core.max_active_tasks_per_dag': both('16'),
	'core.max_active_runs_per_dag': both('16'),
	'core.default_pool_task_slot_count': both('128'),
	'core.default_task_retries': both('0'),
	'core.default_task_retry_delay': both('300'),
	'core.max_task_retry_delay': both('86400'),
	'core.max_map_length': both('1024'),
	'core.allowed_deserialization_classes': both('airflow.*'),
	'core.dag_run_conf_overrides_params': both('True'),
	'operators.default_deferrable': both('False'),
	'sensors.default_timeout': both('604800'),
	'scheduler.catchup_by_default': { '2.10': 'True', '3.1': 'False' },
	'scheduler.create_cron_data_intervals': { '2.10': 'True', '3.1': 'False' },
	'scheduler.create_delta_data_intervals': { '2.10': 'True', '3.1': 'False' }
} satisfies Record<string, Record<Release, string>>;

/** Values are text, as in `airflow.cfg`. Settings that only the user's code reads are kept too. */
export type Settings = Record<keyof typeof SETTINGS, string> & Record<string, string>;

export function settingsOf(
	release: Release,
	config: Record<string, string | number | boolean>
): Settings {
	return Object.fromEntries([
		...Object.entries(SETTINGS).map(([name, defaults]) => [name, defaults[release]]),
		...Object.entries(config).map(([name, value]) => [name, String(value)])
	]);
}
