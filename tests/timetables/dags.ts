import * as v from 'valibot';
import { DagSchema } from '../../src/lib/engine/contracts/spec';
import { parseInstant } from '../../src/lib/engine/time';
import { behaviourOf } from '../../src/lib/releases';

export const AIRFLOW_2 = behaviourOf('2.10');
export const AIRFLOW_3 = behaviourOf('3.1');

/** `2025-06-10` or `2025-06-10T09:30`, in UTC. */
export const at = (text) => parseInstant(text.includes('T') ? `${text}:00Z` : `${text}T00:00:00Z`);
export const spelt = (instant) => new Date(instant / 1000).toISOString().slice(0, 16);

export const cron = (expression, timezone = 'UTC') => ({
	kind: 'cron-interval',
	expression,
	timezone
});

/** A DAG of one task, which shares its dates. */
export function dagOf({ id = 'demo', from = '', to = '', task = {}, ...fields }) {
	const dates = { startDate: from ? at(from) : null, endDate: to ? at(to) : null };
	return v.parse(DagSchema, { id, ...dates, tasks: [{ id: 'a', ...dates, ...task }], ...fields });
}
