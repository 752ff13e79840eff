import type { BehaviourTable } from './names';

export const SCHEDULING = {} satisfies BehaviourTable;
