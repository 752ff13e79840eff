import { encodeLink } from '../lib/scenario/link';
import { quote } from '../lib/scenario/error';
import type { Scenario } from '../lib/scenario/schema';
import { UsageError } from './command';

export const HOST = '127.0.0.1';
export const DEFAULT_PORT = 8642;
const LOCAL_SITE = `http://${HOST}:${DEFAULT_PORT}/`;

export const SITE_HELP = `  --site URL        the playground that links open (default: $WINDTUNNEL_SITE, else
                    ${LOCAL_SITE}, which \`windtunnel\` serves)`;

/** Checks the value of `--site` at once, and gives what makes a scenario's link to that site. */
export function linksTo(site?: string): (scenario: Scenario) => string {
	const base = site ?? (process.env.WINDTUNNEL_SITE || LOCAL_SITE);
	if (!/^https?:\/\//.test(base) || !URL.canParse(base)) {
		throw new UsageError(`The site must be an http or https address, not ${quote(base)}.`);
	}
	const url = new URL(base);
	url.pathname = url.pathname.replace(/(\/play)?\/?$/, '/play/');
	return (scenario) => new URL(`#${encodeLink(scenario)}`, url).href;
}
