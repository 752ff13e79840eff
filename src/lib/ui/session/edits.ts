/** Changes to a scenario. None mutates its input. */
import type { Fix } from '../../engine/contracts/spec';
import type { Trace } from '../../engine/contracts/trace';
import { formatInstant } from '../../engine/time';
import { RELEASES } from '../../releases/names';
import type { Scenario } from '../../scenario/schema';

/** With `deploy`, the files go into the action at that index. */
export function withFiles(scenario: Scenario, files: Scenario['files'], deploy?: number): Scenario {
	if (deploy === undefined) return { ...scenario, files: { ...scenario.files, ...files } };
	const actions = scenario.actions.map((action, index) =>
		index === deploy && action.do === 'deploy'
			? { ...action, files: { ...action.files, ...files } }
			: action
	);
	return { ...scenario, actions };
}

/** A record without one key. */
export const without = <Value>(record: Record<string, Value>, key: string): Record<string, Value> =>
	Object.fromEntries(Object.entries(record).filter(([name]) => name !== key));

export interface Version {
	source: string;
	/** The index of the action that deploys it, and when; the first version has neither. */
	deploy?: number;
	at?: number;
}

/** Every file of the folder, with its versions in the order in which they are deployed. */
export function versionsOf({ files, actions }: Scenario): Map<string, Version[]> {
	const versions = new Map<string, Version[]>(
		Object.entries(files).map(([file, source]) => [file, [{ source }]])
	);
	for (const [deploy, action] of [...actions.entries()].sort(([, a], [, b]) => a.at - b.at)) {
		if (action.do !== 'deploy') continue;
		for (const [file, source] of Object.entries(action.files)) {
			versions.set(file, [...(versions.get(file) ?? []), { source, deploy, at: action.at }]);
		}
	}
	return versions;
}

/** Renames a file in every version, or with a null name deletes it. Files keep their order. */
export function withFileMoved(scenario: Scenario, from: string, to: string | null): Scenario {
	const move = (files: Scenario['files']): Scenario['files'] =>
		to === null
			? without(files, from)
			: Object.fromEntries(
					Object.entries(files).map(([name, source]) => [name === from ? to : name, source])
				);
	const actions = scenario.actions.map((action) =>
		action.do === 'deploy' ? { ...action, files: move(action.files) } : action
	);
	return { ...scenario, files: move(scenario.files), actions };
}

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

export const withoutItem = (
	scenario: Scenario,
	list: 'faults' | 'actions',
	index: number
): Scenario => ({
	...scenario,
	[list]: scenario[list].toSpliced(index, 1)
});

/** Lets the window follow the code again. Actions go with it: their times were counted from its start. */
export const unpinned = (scenario: Scenario): Scenario => ({
	...scenario,
	start: undefined,
	until: undefined,
	actions: []
});
