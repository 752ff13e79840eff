import { AUTHORING } from './authoring';
import { EXECUTION } from './execution';
import type { Release } from './names';
import { SCHEDULING } from './scheduling';
import { TIMETABLES } from './timetables';

/** Every difference between the releases. Code asks for a behaviour by name, never for the version. */
export const BEHAVIOURS = { ...AUTHORING, ...TIMETABLES, ...SCHEDULING, ...EXECUTION };

export type Behaviour = { [Name in keyof typeof BEHAVIOURS]: (typeof BEHAVIOURS)[Name][Release] };

export function behaviourOf(release: Release): Behaviour {
	const rows: [string, Record<Release, unknown>][] = Object.entries(BEHAVIOURS);
	return Object.fromEntries(rows.map(([name, row]) => [name, row[release]])) as Behaviour;
}
