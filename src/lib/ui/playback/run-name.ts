import type { RunTrace } from '$lib/engine/contracts/trace';
import { formatDate } from '$lib/engine/trace/clock-text';

/** A run as people tell it apart: by its logical date, or in Airflow 3 by when it was due. */
export const runName = (run: RunTrace, zone: string): string =>
	formatDate(run.logicalDate ?? run.runAfter, zone);
