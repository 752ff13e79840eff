/** The metastore as services that Python can ask. */
import type { Metastore, XComRecord } from '../../engine/contracts/runtime';
import type { Services } from './services';

type XComQuery = Parameters<Metastore['xcoms']>[0];

/** While the files are imported there are Variables, but no runs yet to ask about. */
export function metastoreAtLoad(variables: Record<string, string>): Metastore {
	return {
		variable: ({ key }) => (Object.hasOwn(variables, key) ? variables[key] : null),
		xcoms: () => [],
		runs: () => [],
		previousRun: () => null,
		instances: () => [],
		relevantIndexes: () => null,
		planBranch: () => ({ followed: [], skipped: [], unknown: [] }),
		planShortCircuit: () => [],
		planTrigger: () => null,
		assetEvents: () => []
	};
}

export function metastoreServices(current: () => Metastore): Services {
	const ofMappedTask = (query: XComQuery): XComRecord[] =>
		current()
			.xcoms(query)
			.filter((record) => record.mapIndex >= 0);
	const methods = Object.keys(metastoreAtLoad({})) as (keyof Metastore)[];
	return {
		...Object.fromEntries(methods.map((name) => [name, (query: never) => current()[name](query)])),
		// A task that maps over a thousand values wants one of them, so only that one crosses.
		countXComs: (query: XComQuery) => ofMappedTask(query).length,
		sliceXComs: (query: XComQuery & { bounds?: number[] }) =>
			ofMappedTask(query)
				.sort((a, b) => a.mapIndex - b.mapIndex)
				.slice(...(query.bounds ?? []))
				.map((record) => record.value)
	};
}
