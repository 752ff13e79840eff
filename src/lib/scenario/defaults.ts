import type { Release } from '../releases/names';
import type { Scenario } from './schema';

const IMPORTS_AIRFLOW_3 =
	/^[ \t\uFEFF]*(?:(?:from|import)[ \t]+airflow\.(?:sdk|providers\.standard)|from[ \t]+airflow[ \t]+import[ \t]+sdk)\b/m;

/** The release that the code was written for. */
export function releaseFor(files: Record<string, string>): Release {
	const sources = Object.entries(files).filter(([path]) => path.endsWith('.py'));
	return sources.some(([, source]) => IMPORTS_AIRFLOW_3.test(source)) ? '3.1' : '2.10';
}

/** The scenario for pasted code. It has no `start` or `until`, so the engine fits the window. */
export function scenarioForFiles(
	files: Record<string, string>,
	release: Release = releaseFor(files)
): Scenario {
	return {
		version: 1,
		airflow: release,
		files,
		seed: 1,
		variables: {},
		connections: {},
		env: {},
		pools: {},
		config: {},
		standInForMissing: true,
		faults: [],
		actions: []
	};
}
