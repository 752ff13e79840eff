/** Generators of small DAGs and of things to do to them. */
import fc from 'fast-check';
import { TRIGGER_RULES } from '../../src/lib/engine/contracts/vocabulary';
import { instant, START } from './scripted';

const rule = fc.constantFrom(...TRIGGER_RULES.filter((one) => one !== 'all_done_setup_success'));

/** Tasks `t0`, `t1`, …, each below some of the earlier ones, with `extra` fields mixed in. */
export const tasksOf = (most, extra = {}, least = 2) =>
	fc
		.array(
			fc.record({
				parents: fc.uniqueArray(fc.nat(most), { maxLength: 3 }),
				triggerRule: fc.oneof(fc.constant('all_success'), rule),
				role: fc.constantFrom('work', 'work', 'work', 'empty', 'branch'),
				...extra
			}),
			{ minLength: least, maxLength: most }
		)
		.map((tasks) =>
			tasks.map(({ parents, ...task }, index) => ({
				...task,
				id: `t${index}`,
				upstream: index === 0 ? [] : [...new Set(parents.map((parent) => `t${parent % index}`))]
			}))
		);

const rarely = (value, usually) => fc.oneof(...[usually, usually, usually].map(fc.constant), value);
const task = fc.nat(7).map((index) => `t${index}`);
const at = fc.integer({ min: 0, max: 3000 });
const logicalDate = fc.integer({ min: -3, max: 3 }).map((step) => {
	return new Date(Date.parse(START) + step * 600_000).toISOString();
});
const dag = fc.constant('etl');

export const busyDag = fc.record({
	timetable: fc.constant({ kind: 'cron-interval', expression: '*/10 * * * *', timezone: 'UTC' }),
	startDate: fc.constant(instant(START) - 1800e6),
	catchup: fc.boolean(),
	maxActiveRuns: fc.integer({ min: 1, max: 4 }),
	maxActiveTasks: fc.integer({ min: 1, max: 4 }),
	runTimeout: rarely(fc.constant(500), null),
	tasks: tasksOf(8, {
		retries: fc.nat(2),
		retryDelay: fc.constant(30),
		dependsOnPast: rarely(fc.boolean(), false),
		pool: fc.constantFrom('default_pool', 'db'),
		poolSlots: fc.integer({ min: 1, max: 2 }),
		priorityWeight: fc.integer({ min: 1, max: 5 }),
		maxActiveTisPerDag: rarely(fc.constant(1), null),
		expand: rarely(fc.record({ kind: fc.constant('literal'), length: fc.nat(3) }), null)
	})
});

export const troubles = fc.record({
	airflow: fc.constantFrom('2.10', '3.1'),
	seed: fc.nat(1000),
	pools: fc.constant({ db: 3 }),
	faults: fc.array(
		fc.record(
			{
				dag,
				task,
				outcome: fc.constantFrom('fail', 'fail-no-retry', 'skip', 'succeed', 'hang'),
				probability: fc.constant(0.5),
				duration: fc.nat(400),
				follow: fc.array(task, { maxLength: 2 })
			},
			{ requiredKeys: ['dag', 'task'] }
		),
		{ maxLength: 5 }
	),
	actions: fc.array(
		fc.oneof(
			fc.record({ at, dag, do: fc.constantFrom('trigger', 'pause', 'unpause') }),
			fc.record({ at, dag, do: fc.constant('clear'), logicalDate, task, downstream: fc.boolean() }),
			fc.record(
				{
					at,
					dag,
					do: fc.constant('mark'),
					logicalDate,
					task,
					state: fc.constantFrom('success', 'failed')
				},
				{ requiredKeys: ['at', 'dag', 'do', 'logicalDate', 'state'] }
			)
		),
		{ maxLength: 5 }
	)
});
