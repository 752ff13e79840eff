/** What follows the `#` of the playground and the embed: a whole scenario, or a short name for one. */
import { resolve } from '$app/paths';
import { ScenarioError } from '$lib/scenario/error';
import { decodeLink, encodeLink, isScenarioLink } from '$lib/scenario/link';
import { readScenario } from '$lib/scenario/read';
import type { Scenario } from '$lib/scenario/schema';
import { EXAMPLES } from '../examples/examples';
import { readShortLink, type ShortName } from './short-link';

export interface Addressed {
	scenario: Scenario;
	/** Set when it is one of ours. */
	name?: ShortName;
}

async function scenarioNamed(name: ShortName): Promise<Scenario> {
	const [kind, id] = name.split('.');
	const unknown = new ScenarioError(
		'invalid',
		`This link names the ${kind} “${id}”, and there is none by that name. The link may be cut off.`
	);
	if (kind === 'example') {
		const example = EXAMPLES.find((each) => each.id === id);
		if (!example) throw unknown;
		return example.scenario;
	}
	const response = await fetch(`${resolve('/')}lessons/${id}/scenario.json`).catch((cause) => {
		throw new Error('The lesson could not be downloaded. Check the connection.', { cause });
	});
	// Some static hosts answer every path with their home page.
	if (!response.ok || response.headers.get('content-type')?.includes('html')) throw unknown;
	return readScenario(await response.text());
}

/** Undefined when the hash is no link at all. Rejects with a message that is fit to show. */
export async function openAddress(hash: string): Promise<Addressed | undefined> {
	const short = readShortLink(hash);
	if (!short) return isScenarioLink(hash) ? { scenario: decodeLink(hash) } : undefined;
	const scenario = await scenarioNamed(short.name);
	return { scenario: { ...scenario, view: short.view ?? scenario.view }, name: short.name };
}

export const pageUrl = (page: '/play/' | '/embed/', fragment: string): string =>
	new URL(`${resolve(page)}#${fragment}`, location.href).href;

export const playUrl = (scenario: Scenario): string => pageUrl('/play/', encodeLink(scenario));
