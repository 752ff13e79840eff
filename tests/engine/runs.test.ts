import { expect, test } from 'vitest';
import { LIMITS } from '../../src/lib/scenario/limits';
import { filesOf, instant, play, START } from './scripted';

const DAY = 86_400e6;
const daily = (more) => ({
	timetable: { kind: 'cron-interval', expression: '@daily', timezone: 'UTC' },
	startDate: instant(START) - 3 * DAY,
	...more
});
const chain = [{ id: 'load' }, { id: 'report', upstream: ['load'] }];
const trigger = { at: 0, do: 'trigger', dag: 'etl', runId: 'one' };
const fault = (outcome, more) => ({ dag: 'etl', task: 'load', outcome, ...more });

test('dagrun_timeout skips what has a state and leaves the rest without', async () => {
	const { runs, states } = await play(
		{ tasks: chain, runTimeout: 60 },
		{ faults: [fault('hang')] }
	);
	expect([runs[0].state, states[0]]).toEqual(['failed', { load: 'skipped', report: null }]);
});

test('a parent that the run does not have is a deadlock', async () => {
	const tasks = [{ id: 'load', startDate: instant(START) + DAY }, chain[1]];
	const { trace, states } = await play({ tasks });
	expect(states).toEqual([{ report: null }]);
	expect(trace.runs[0].history.at(-1)).toMatchObject({
		state: 'failed',
		reason: { kind: 'deadlock' }
	});
});

test('a task waits for ever for a pool that is missing, unless it stands in', async () => {
	const dag = { tasks: [{ id: 'load', pool: 'db' }] };
	expect((await play(dag)).states).toEqual([{ load: 'scheduled' }]);
	const { states, trace } = await play(dag, { standInForMissing: true });
	expect([states, trace.missing]).toEqual([[{ load: 'success' }], [{ kind: 'pool', name: 'db' }]]);
});

test.each([
	['2.10', [0, 1]],
	['3.1', [0, 0]]
])('max_active_tasks has the scope that it has in Airflow %s', async (airflow, starts) => {
	const actions = [trigger, { ...trigger, runId: 'two' }];
	const { runs } = await play({ tasks: [chain[0]], maxActiveTasks: 1 }, { airflow, actions });
	expect(runs.map(({ tasks }) => tasks.load.start)).toEqual(starts);
});

test('a pause lets running tasks end and holds the next ones', async () => {
	const actions = [
		trigger,
		{ at: 5, do: 'pause', dag: 'etl' },
		{ at: 90, do: 'unpause', dag: 'etl' }
	];
	const { tasks } = await play(
		{ tasks: chain },
		{ actions, faults: [fault('succeed', { duration: 20 })] }
	);
	expect([tasks.load.end, tasks.report.start]).toEqual([20, 90]);
});

test('marking a failed task successful clears what failed below it', async () => {
	const mark = { at: 60, do: 'mark', dag: 'etl', runId: 'one', task: 'load', state: 'success' };
	const { runs, tasks } = await play(
		{ tasks: chain },
		{ actions: [trigger, mark], faults: [fault('fail')] }
	);
	expect([runs[0].state, tasks.load.tries, tasks.report.start]).toEqual(['success', 1, 60]);
});

test('a deploy changes the tasks of a run once it is cleared', async () => {
	const files = filesOf({ tasks: [chain[0], { id: 'audit', upstream: ['load'] }] });
	const clear = { at: 60, do: 'clear', dag: 'etl', runId: 'one', task: 'load' };
	const { states } = await play(
		{ tasks: chain },
		{ actions: [trigger, { at: 30, do: 'deploy', files }, clear] }
	);
	expect(states).toEqual([{ load: 'success', report: 'removed', audit: 'success' }]);
});

test.each(['2.10', '3.1'])(
	'a backfill in %s reprocesses only what it is told to',
	async (airflow) => {
		const dag = daily({ tasks: [chain[0]], catchup: true });
		const faults = [fault('fail', { attempts: 1, logicalDate: '2025-06-08T00:00:00Z' })];
		const tries = async (reprocess) => {
			const backfill = {
				at: 60,
				do: 'backfill',
				dag: 'etl',
				from: '2025-06-07T00:00:00Z',
				to: '2025-06-08T00:00:00Z'
			};
			const { runs } = await play(dag, { airflow, faults, actions: [{ ...backfill, reprocess }] });
			return runs.map(({ tasks }) => tasks.load.tries);
		};
		expect(await tries('none')).toEqual([1, 1, 1]);
		expect(await tries('failed')).toEqual([1, 2, 1]);
		expect(await tries('completed')).toEqual([2, 2, 1]);
	}
);

test('an action that finds nothing is reported', async () => {
	const clear = { at: 5, do: 'clear', dag: 'etl', runId: 'two', task: 'load' };
	const { result } = await play({ tasks: chain }, { actions: [trigger, clear] });
	expect(result.notices).toEqual(['actions[1]: etl has no run two at that moment.']);
});

test('a fitted window grows until its runs have played out, and replays when pinned', async () => {
	const dag = daily({ tasks: chain });
	const faults = [fault('succeed', { duration: 200_000 })];
	const fitted = await play(dag, { start: undefined, until: undefined, actions: [], faults });
	const { start, until, actions } = fitted.trace.window;
	const pinned = await play(dag, {
		start: new Date(start / 1000).toISOString(),
		until,
		actions,
		faults
	});
	expect(fitted.runs[0].state).toBe('success');
	expect(pinned.result).toEqual(fitted.result);
});

test('the task limit admits its own number and refuses one more', async () => {
	const many = (length) => ({ tasks: Array.from({ length }, (_, index) => ({ id: `t${index}` })) });
	expect((await play(many(LIMITS.tasks))).runs[0].state).toBe('success');
	await expect(play(many(LIMITS.tasks + 1))).resolves.toMatchObject({
		result: { stopped: { limit: 'tasks', at: 0 } }
	});
});

test.each(['2.10', '3.1'])(
	'@continuous starts a run as the last one ends, on %s',
	async (airflow) => {
		const dag = {
			timetable: { kind: 'continuous' },
			startDate: instant(START) - DAY,
			endDate: instant(START) + 150e6,
			maxActiveRuns: 1,
			tasks: [{ id: 'load' }]
		};
		const { runs } = await play(dag, {
			airflow,
			actions: [],
			faults: [fault(undefined, { duration: 60 })]
		});
		const seconds = (date) => (instant(date) - instant(START)) / 1e6;
		expect(runs.map((run) => [seconds(run.intervalStart), seconds(run.intervalEnd)])).toEqual([
			[-86_400, 0],
			[0, 60],
			[60, 120]
		]);
	}
);
