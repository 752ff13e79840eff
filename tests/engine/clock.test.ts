/** Links must replay alike in every later release. A change that fails these needs a migration. */
import { expect, test } from 'vitest';
import { draw, streamSeed } from '../../src/lib/engine/random';
import { play, returned } from './scripted';

const starts = (tasks) => Object.fromEntries(Object.entries(tasks).map(([id, t]) => [id, t.start]));

test('the random streams are pinned', async () => {
	const seeds = [];
	await play({ tasks: [{ id: 'load' }] }, {}, { load: ({ seed }) => void seeds.push(seed) });
	expect([streamSeed(1, 'parse'), draw(7, 'etl', 'run', 'load', -1, 1), seeds])
		.toMatchInlineSnapshot(`
			[
			  3442606215,
			  0.9873714132700115,
			  [
			    3788020023,
			  ],
			]
		`);
});

test('a scheduled run draws the same on both releases, which name it differently', async () => {
	const timetable = { kind: 'cron-interval', expression: '0 * * * *', timezone: 'UTC' };
	const drawsOn = async (airflow) => {
		const seeds = [];
		const load = ({ seed }) => void seeds.push(seed);
		await play(
			{ timetable, startDate: 0, catchup: false, tasks: [{ id: 'load' }] },
			{ airflow, actions: [] },
			{ load }
		);
		return seeds;
	};
	const older = await drawsOn('2.10');
	expect(older.length).toBeGreaterThan(0);
	expect(await drawsOn('3.1')).toEqual(older);
});

test('a chance fault hits the same attempts whatever else is broken', async () => {
	const dag = { tasks: [{ id: 'flaky', retries: 20, retryDelay: 1 }, { id: 'other' }] };
	const flaky = { dag: 'etl', task: 'flaky', outcome: 'fail', probability: 0.8 };
	const other = { dag: 'etl', task: 'other', outcome: 'fail', probability: 0.5 };
	const alone = await play(dag, { seed: 3, faults: [flaky] });
	const together = await play(dag, { seed: 3, faults: [other, flaky] });
	expect(alone.tasks.flaky.tries).toMatchInlineSnapshot(`9`);
	expect(together.tasks.flaky).toEqual(alone.tasks.flaky);
});

test('an attempt takes one second plus its sleep, and an Empty task none', async () => {
	const tasks = [
		{ id: 'a' },
		{ id: 'b', role: 'empty', upstream: ['a'] },
		{ id: 'c', upstream: ['b'] }
	];
	const played = await play({ tasks }, {}, { a: () => returned({ slept: 30 }) });
	expect(played.tasks).toMatchObject({
		a: { start: 0, end: 31 },
		b: { start: 31, end: 31, tries: 1 },
		c: { start: 31, end: 32 }
	});
});

test('attempts that end in one instant are all seen before a rule decides', async () => {
	const tasks = [{ id: 'a' }, { id: 'b' }, { id: 'join', upstream: ['a', 'b'] }];
	const faults = [
		{ dag: 'etl', task: 'a', outcome: 'skip' },
		{ dag: 'etl', task: 'b', outcome: 'fail' }
	];
	expect((await play({ tasks }, { faults })).tasks.join.state).toBe('upstream_failed');
	faults.push({ dag: 'etl', task: 'b', duration: 2 });
	expect((await play({ tasks }, { faults })).tasks.join.state).toBe('skipped');
});

test('slots go by priority, then by task id', async () => {
	const tasks = [{ id: 'b' }, { id: 'a' }, { id: 'z' }, { id: 'zz', upstream: ['z'] }];
	const played = await play({ tasks, maxActiveTasks: 1 });
	expect(starts(played.tasks)).toEqual({ z: 0, a: 1, b: 2, zz: 3 });
});

test('runs dated by the clock in one instant are a microsecond apart', async () => {
	const trigger = { at: 0, do: 'trigger', dag: 'etl' };
	const { runs } = await play({ tasks: [{ id: 'a' }] }, { actions: [trigger, trigger] });
	expect(runs.map(({ runId, state }) => [runId, state])).toEqual([
		['manual__2025-06-10T00:00:00+00:00', 'success'],
		['manual__2025-06-10T00:00:00.000001+00:00', 'success']
	]);
});

test('a write carries its moment, and is dropped if the attempt is killed first', async () => {
	const push = (key, after) => ({ kind: 'xcom', key, value: '1', after });
	const body = () => returned({ slept: 100, effects: [push('early', 10), push('late', 90)] });
	const actions = [
		{ at: 0, do: 'trigger', dag: 'etl', runId: 'one' },
		{ at: 50, do: 'mark', dag: 'etl', runId: 'one', task: 'a', state: 'failed' }
	];
	const { tasks } = await play({ tasks: [{ id: 'a' }] }, { actions }, { a: body });
	expect(tasks.a).toMatchObject({ state: 'failed', end: 50 });
	expect(tasks.a.xcom).toEqual({ early: 1 });
});
