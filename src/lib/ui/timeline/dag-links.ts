/** What ties DAGs together: as declared in their code, and as seen while they ran. */
import type { AssetCondition, DagSpec } from '$lib/engine/contracts/spec';
import type { Trace } from '$lib/engine/contracts/trace';

export interface DagLink {
	/** `from` waits for, triggers, clears or feeds `to`. */
	how: 'waits' | 'triggers' | 'marks' | 'feeds';
	from: string;
	to: string;
	/** The task that does it, or for `feeds` the asset. */
	through: string;
}

const assetsIn = (condition: AssetCondition): string[] =>
	'of' in condition ? condition.of.flatMap(assetsIn) : [condition.name];

function* declared(dags: readonly DagSpec[]): Generator<DagLink> {
	const consumers = dags.flatMap(({ id, assets }) =>
		assets ? [{ id, uris: assetsIn(assets) }] : []
	);
	for (const { id: from, tasks } of dags) {
		for (const { id, link, outlets } of tasks) {
			// A templated DAG id is known only once it has run.
			if (link && !link.dag.includes('{{'))
				yield { how: link.how, from, to: link.dag, through: id };
			for (const through of outlets) {
				for (const { id: to, uris } of consumers)
					if (uris.includes(through)) yield { how: 'feeds', from, to, through };
			}
		}
	}
}

function* observed({ runs }: Trace): Generator<DagLink> {
	for (const { dag, origin, instances } of runs) {
		if (origin.kind === 'operator') {
			const { dag: from, instances: theirs } = runs[origin.by.run];
			yield { how: 'triggers', from, to: dag, through: theirs[origin.by.instance].task };
		} else if (origin.kind === 'assets') {
			for (const { uri, by } of origin.events)
				yield { how: 'feeds', from: runs[by.run].dag, to: dag, through: uri };
		}
		for (const { task, history } of instances) {
			for (const { reason } of history) {
				const sought = 'search' in reason ? reason.search?.sought : undefined;
				if (sought?.kind === 'external')
					yield { how: 'waits', from: dag, to: sought.dag, through: task };
			}
		}
	}
}

/** One of each kind for a pair of DAGs. */
export function linksOf(trace: Trace, dags: readonly DagSpec[]): DagLink[] {
	const links = new Map<string, DagLink>();
	for (const link of [...declared(dags), ...observed(trace)]) {
		const key = `${link.how}\n${link.from}\n${link.to}`;
		if (link.from !== link.to && !links.has(key)) links.set(key, link);
	}
	return [...links.values()];
}
