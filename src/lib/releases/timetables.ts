import type { BehaviourTable } from './names';

export const TIMETABLES = {} satisfies BehaviourTable;
