/** Changes to a scenario. None mutates its input. */
import type { Fix } from '../../engine/contracts/spec';
import type { Trace } from '../../engine/contracts/trace';
import { formatInstant } from '../../engine/time';
import { RELEASES } from '../../releases/names';
import type { Scenario } from '../../scenario/schema';

export const withFiles = (scenario: Scenario, files: Scenario['files']): Scenario => ({
	...scenario,
	files: { ...scenario.files, ...files }
});

export function withFix(scenario: Scenario, fix: Fix): Scenario {
	switch (fix.kind) {
		case 'edit':
			return withFiles(scenario, { [fix.file]: fix.source });
		case 'config':
			return { ...scenario, config: { ...scenario.config, [fix.name]: fix.value } };
		case 'release':
			return {
				...scenario,
				airflow: RELEASES.find((release) => release === fix.release) ?? scenario.airflow
			};
		case 'stand-in':
			return { ...scenario, standInForMissing: true };
	}
}

export const isPinned = ({ start, until }: Scenario): boolean =>
	start !== undefined && until !== undefined;

/** Writes a fitted window down, with its triggers, so that it no longer follows the code. */
export function pinned(scenario: Scenario, { window }: Trace): Scenario {
	if (isPinned(scenario)) return scenario;
	const { start, until, actions } = window;
	return { ...scenario, start: formatInstant(start), until, actions };
}
