/** Opens a scenario that a stranger wrote. Everything here throws only `ScenarioError`. */
import * as v from 'valibot';
import { checkConfig } from './config';
import { quote, ScenarioError } from './error';
import { isObject } from './fields';
import { checkFolder } from './folder';
import { describeIssues, requirementOf } from './issues';
import { parseJson } from './json';
import { LIMITS } from './limits';
import { ScenarioSchema, type Scenario } from './schema';

export { ScenarioError };

/** The text of a saved file, without its byte order mark. `name` is for the message. */
export function decodeText(bytes: Uint8Array | ArrayBuffer, name: string): string {
	try {
		return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
	} catch {
		throw new ScenarioError(
			'invalid',
			`${name} is not UTF-8 text: it may be in UTF-16 or an older encoding. Save it as UTF-8.`
		);
	}
}

/** Fills in defaults and rewrites dates as ISO 8601 in UTC. */
export function checkScenario(input: unknown): Scenario {
	if (!isObject(input)) {
		throw new ScenarioError(
			'invalid',
			`A scenario is an object with "version", "airflow" and "files", but this is ${quote(input)}.`
		);
	}
	if (Number.isInteger(input.version) && Number(input.version) > 1) {
		throw new ScenarioError(
			'newer-version',
			`This scenario is from a newer version of Windtunnel: its format is ${input.version}, and this one reads 1. Reload the page or update Windtunnel.`
		);
	}
	const result = v.safeParse(ScenarioSchema, input, { message: requirementOf });
	if (!result.success) throw new ScenarioError('invalid', describeIssues(result.issues));
	const { files, actions, config } = result.output;
	checkConfig(config);
	const deploys = actions.filter((action) => action.do === 'deploy').sort((a, b) => a.at - b.at);
	checkFolder([files, ...deploys.map((deploy) => deploy.files)]);
	return result.output;
}

export function readScenario(text: string): Scenario {
	if (text.length > LIMITS.scenarioBytes) {
		const limit = LIMITS.scenarioBytes / 1e6;
		throw new ScenarioError('too-large', `The scenario is larger than the limit of ${limit} MB.`);
	}
	if (text.trim() === '') throw new ScenarioError('invalid', 'The scenario is empty.');
	return checkScenario(parseJson(text.replace(/^\uFEFF/, '')));
}
