/** What Python may ask through `bridge.ask`, beside the metastore and the loaded adapters. */
import { cronProblem } from '../../engine/timetables/cron';
import { behaviourOf } from '../../releases';
import { RELEASES, type Release } from '../../releases/names';
import { settingsOf, type Settings } from '../../releases/settings';
import { LIMITS } from '../../scenario/limits';

/** Synchronous, with JSON in and out. What one throws becomes Python's `HostError`. */
export type Services = Record<string, (query: never) => unknown>;

/** The same deployment under each other release: it keeps the settings that were changed. */
function otherReleases(current: { release: Release; settings: Settings }): object[] {
	const defaults = settingsOf(current.release, {});
	const changed = Object.entries(current.settings).filter(
		([name, value]) => value !== defaults[name]
	);
	return RELEASES.filter((release) => release !== current.release).map((release) => ({
		release,
		behaviour: behaviourOf(release),
		settings: settingsOf(release, Object.fromEntries(changed))
	}));
}

export const SERVICES: Services = {
	cronProblem: ({ expression }: { expression: string }) => cronProblem(expression),
	limits: () => LIMITS,
	otherReleases
};
