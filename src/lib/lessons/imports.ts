/** A lesson is written once, and shown with the imports that each release's own docs use. */
import type { Release } from '../releases/names';

const SDK = 'airflow.sdk';
const standard = (module: string): string => `airflow.providers.standard.${module}`;

const HOMES: [names: string, modules: Record<Release, string>][] = [
	['DAG', { '2.10': 'airflow', '3.1': SDK }],
	['dag task task_group setup teardown', { '2.10': 'airflow.decorators', '3.1': SDK }],
	['Variable', { '2.10': 'airflow.models', '3.1': SDK }],
	['chain cross_downstream', { '2.10': 'airflow.models.baseoperator', '3.1': SDK }],
	['TaskGroup', { '2.10': 'airflow.utils.task_group', '3.1': SDK }],
	['Label', { '2.10': 'airflow.utils.edgemodifier', '3.1': SDK }],
	['TriggerRule', { '2.10': 'airflow.utils.trigger_rule', '3.1': SDK }],
	...[
		['BashOperator', 'operators.bash'],
		['BaseBranchOperator', 'operators.branch'],
		['EmptyOperator', 'operators.empty'],
		['LatestOnlyOperator', 'operators.latest_only'],
		['PythonOperator BranchPythonOperator ShortCircuitOperator', 'operators.python'],
		['TriggerDagRunOperator', 'operators.trigger_dagrun'],
		['ExternalTaskSensor', 'sensors.external_task'],
		['PythonSensor', 'sensors.python']
	].map(([names, module]): (typeof HOMES)[number] => [
		names,
		{ '2.10': `airflow.${module}`, '3.1': standard(module) }
	])
];

const MODULES = new Map(
	HOMES.flatMap(([names, modules]) => names.split(' ').map((name) => [name, modules] as const))
);

/** Consecutive lines of the plain form `from airflow… import a, b`. */
const IMPORTS = /(?:^from airflow[\w.]* import \w+(?:, \w+)*\n)+/gm;

function rewrite(block: string, release: Release): string {
	const names = new Map<string, string[]>();
	let moved = false;
	for (const [, module, list] of block.matchAll(/from (\S+) import (.+)/g)) {
		for (const name of list.split(', ')) {
			const homes = MODULES.get(name);
			const home = homes && Object.values(homes).includes(module) ? homes[release] : module;
			moved ||= home !== module;
			names.set(home, [...(names.get(home) ?? []), name]);
		}
	}
	if (!moved) return block;
	return [...names.keys()]
		.sort()
		.map((module) => `from ${module} import ${names.get(module)!.sort().join(', ')}\n`)
		.join('');
}

export const withImportsOf = (
	release: Release,
	files: Record<string, string>
): Record<string, string> =>
	Object.fromEntries(
		Object.entries(files).map(([path, source]) => [
			path,
			source.replace(IMPORTS, (block) => rewrite(block, release))
		])
	);
