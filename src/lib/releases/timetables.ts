import type { BehaviourTable } from './names';

export const TIMETABLES = {
	/** With no `start_date`, `@once` and the trigger timetables work out a first run from the clock. */
	firstRunFromClock: { '2.10': false, '3.1': true }
} satisfies BehaviourTable;
