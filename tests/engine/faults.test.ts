import { expect, test } from 'vitest';
import { play, returned } from './scripted';

const on = (task, fault) => ({ faults: [fault].flat().map((f) => ({ dag: 'etl', task, ...f })) });
const load = (more = {}) => ({ tasks: [{ id: 'load', ...more }] });
const branch = {
	tasks: [
		{ id: 'pick', role: 'branch' },
		{ id: 'a', upstream: ['pick'] },
		{ id: 'b', upstream: ['pick'] }
	]
};

test('a failure on the first attempts is retried after the delay', async () => {
	const { tasks } = await play(load({ retries: 2 }), on('load', { outcome: 'fail', attempts: 2 }));
	expect(tasks.load).toMatchObject({ state: 'success', tries: 3, start: 602, end: 603 });
});

test('fail-no-retry leaves the retries unused', async () => {
	const { tasks } = await play(load({ retries: 2 }), on('load', { outcome: 'fail-no-retry' }));
	expect(tasks.load).toMatchObject({ state: 'failed', tries: 1 });
});

test('a hang lasts until the execution timeout, or for ever', async () => {
	const hang = on('load', { outcome: 'hang' });
	expect((await play(load(), hang)).tasks.load).toMatchObject({ state: 'running', end: null });
	const timed = await play(load({ executionTimeout: 90 }), hang);
	expect(timed.tasks.load).toMatchObject({ state: 'failed', end: 90 });
});

test('a duration alone still runs the body, and can overrun the timeout', async () => {
	const bodies = { load: () => returned({ effects: [{ kind: 'xcom', key: 'rows', value: '7' }] }) };
	const slow = on('load', { duration: 120 });
	expect((await play(load(), slow, bodies)).tasks.load).toMatchObject({
		end: 120,
		xcom: { rows: 7 }
	});
	const { tasks } = await play(load({ executionTimeout: 60 }), slow, bodies);
	expect([tasks.load.state, tasks.load.end, tasks.load.xcom]).toEqual(['failed', 60, {}]);
});

test('the last fault wins for each field', async () => {
	const faults = on('load', [
		{ outcome: 'fail', duration: 9 },
		{ outcome: 'succeed', value: 42 }
	]);
	const { tasks } = await play(load(), faults);
	expect(tasks.load).toMatchObject({ state: 'success', end: 9, xcom: { return_value: 42 } });
});

test('an Empty task with a fault goes to a worker', async () => {
	const { tasks } = await play(load({ role: 'empty' }), on('load', { outcome: 'fail' }));
	expect(tasks.load).toMatchObject({ state: 'failed', end: 1 });
});

test.each([
	['2.10', { return_value: ['b'], skipmixin_key: { followed: ['b'] } }],
	['3.1', { skipmixin_key: { followed: ['b'] } }]
])('a forced branch leaves the XComs that Airflow %s would', async (airflow, xcom) => {
	const { tasks, states } = await play(branch, { airflow, ...on('pick', { follow: ['b'] }) });
	expect(states).toEqual([{ pick: 'success', a: 'skipped', b: 'success' }]);
	expect(tasks.pick.xcom).toEqual(xcom);
});

test('a forced branch to an unknown task fails', async () => {
	const { states } = await play(branch, on('pick', { follow: ['c'] }));
	expect(states).toEqual([{ pick: 'failed', a: 'upstream_failed', b: 'upstream_failed' }]);
});

test('a forced value sets the length of a map', async () => {
	const expand = { kind: 'xcom', task: 'list' };
	const tasks = [{ id: 'list' }, { id: 'each', upstream: ['list'], expand }];
	const { states } = await play({ tasks }, on('list', { outcome: 'succeed', value: ['x', 'y'] }));
	expect(states).toEqual([{ list: 'success', 'each[0]': 'success', 'each[1]': 'success' }]);
});

test.each([
	[{}, 181],
	[{ mode: 'reschedule' }, 181],
	[{ deferrable: true }, 151]
])('a sensor %o notices a condition that comes true at 150 s', async (sensor, end) => {
	const { tasks } = await play(load({ role: 'sensor', sensor }), on('load', { readyAt: 150 }));
	expect(tasks.load).toMatchObject({ state: 'success', tries: 1, start: 0, end });
});

test('a fault that finds nothing is reported', async () => {
	const { result } = await play(load(), on('lode', { outcome: 'fail' }));
	expect(result.notices).toEqual(['faults[0]: etl has no task lode.']);
});
