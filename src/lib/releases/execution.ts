import type { BehaviourTable } from './names';

export const EXECUTION = {} satisfies BehaviourTable;
