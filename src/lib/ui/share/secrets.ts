/** The values in a scenario that may be passwords. They leave the browser only when ticked. */
import type { Scenario } from '../../scenario/schema';
import { KINDS, textOf, valuesSet, withValue } from '../settings/values';

export interface Secret {
	kind: 'variable' | 'connection' | 'env';
	name: string;
	/** Unique, and fit to show. */
	label: string;
}

const settingsOf = ({ actions }: Scenario, key?: string): { key: string; value: unknown }[] =>
	actions.flatMap((action) =>
		action.do === 'setVariable' && (key === undefined || action.key === key) ? [action] : []
	);

export function secretsOf(scenario: Scenario): Secret[] {
	const secrets = new Map<string, Secret>();
	const later = settingsOf(scenario).map(({ key }) => ({ kind: 'variable' as const, name: key }));
	for (const { kind, name } of [...valuesSet(scenario), ...later]) {
		const label = `${KINDS[kind].name} ${name}`;
		if (kind !== 'pool' && kind !== 'file') secrets.set(label, { kind, name, label });
	}
	return [...secrets.values()];
}

/** Whether every value of it is as in `original`, and so was not typed in since. */
export function isAsIn(original: Scenario, scenario: Scenario, secret: Secret): boolean {
	const values = (each: Scenario): string =>
		JSON.stringify([
			textOf(each, secret),
			secret.kind === 'variable' && settingsOf(each, secret.name).map(({ value }) => value)
		]);
	return values(original) === values(scenario);
}

/** What is left out stands in, so that the code still runs for whoever opens it. */
export function withoutSecrets(scenario: Scenario, secrets: Secret[]): Scenario {
	if (secrets.length === 0) return scenario;
	const keys = secrets.filter(({ kind }) => kind === 'variable').map(({ name }) => name);
	return {
		...secrets.reduce((rest, secret) => withValue(rest, secret), scenario),
		actions: scenario.actions.filter(
			(action) => action.do !== 'setVariable' || !keys.includes(action.key)
		),
		standInForMissing: true
	};
}
