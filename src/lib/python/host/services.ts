/** What Python may ask through `bridge.ask`, beside the metastore and the loaded adapters. */
import { cronProblem } from '../../engine/timetables/cron';
import { behaviourOf } from '../../releases';
import { RELEASES } from '../../releases/names';
import { LIMITS } from '../../scenario/limits';

/** Synchronous, with JSON in and out. What one throws becomes Python's `HostError`. */
export type Services = Record<string, (query: never) => unknown>;

export const SERVICES: Services = {
	cronProblem: ({ expression }: { expression: string }) => cronProblem(expression),
	limits: () => LIMITS,
	releases: () => RELEASES.map((release) => ({ release, behaviour: behaviourOf(release) }))
};
