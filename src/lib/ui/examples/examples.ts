import { scenarioForFiles } from '../../scenario/defaults';
import type { Scenario } from '../../scenario/schema';

export interface Example {
	/** Links name it, so it never changes. */
	id: string;
	title: string;
	summary: string;
	scenario: Scenario;
}

const SOURCES = import.meta.glob<string>('./dags/*.py', {
	query: '?raw',
	import: 'default',
	eager: true
});

function example(id: string, title: string, summary: string, rest?: Partial<Scenario>): Example {
	const source = SOURCES[`./dags/${id.replaceAll('-', '_')}.py`];
	return { id, title, summary, scenario: { ...scenarioForFiles({ 'dag.py': source }), ...rest } };
}

/** Each works on both releases. The first is what a new visitor sees. */
export const EXAMPLES: Example[] = [
	example('orders', 'A branch and its join', 'Daily orders take one of two routes'),
	example('hidden-failure', 'The green run that failed', 'A clean-up task hides a failure'),
	example('retries', 'Retries with backoff', 'A flaky API, and a fallback'),
	example('groups', 'Groups and edge labels', 'Three sources into one warehouse'),
	example('mapping', 'Dynamic task mapping', 'One instance for each file'),
	example('depends-on-past', 'Blocked by depends_on_past', 'One bad day holds up all that follow', {
		start: '2025-06-06T06:00:00Z',
		until: 600,
		faults: [
			{
				dag: 'ledger',
				task: 'load',
				logicalDate: '2025-06-03T00:00:00Z',
				outcome: 'fail',
				attempts: 1
			}
		]
	}),
	example('sensor', 'A sensor five minutes off', 'ExternalTaskSensor across two schedules'),
	example('file-sensor', 'Waiting for a file', 'Reschedule mode and soft_fail'),
	example('pool', 'A pool deadlock', 'Sensors take the slots of what they wait for', {
		pools: { database: 2 }
	}),
	example('assets', 'Datasets and assets', 'One DAG starts when two others have run'),
	example('providers', 'Providers and hooks', 'What stands in, and what you answer')
];
