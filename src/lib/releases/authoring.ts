import type { BehaviourTable } from './names';

export const AUTHORING = {} satisfies BehaviourTable;
