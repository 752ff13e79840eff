import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { bootPython, environmentOf } from '../support/python';
import recorded from './recorded/libraries.json';

let outcome: (expression: string) => string;

beforeAll(async () => {
	const { runtime, pyodide } = await bootPython({ yaml: () => import('yaml') });
	const source = readFileSync(new URL('recorded/evaluate.py', import.meta.url), 'utf8');
	await runtime.reset(environmentOf('2.10'));
	await runtime.load({ files: { 'evaluate.py': source }, now: 0, variables: {}, seed: 1 });
	outcome = pyodide.runPython(`${source}\noutcome`, {
		globals: pyodide.toPy({ __name__: 'evaluate' })
	});
}, 120_000);

describe.each(Object.entries(recorded))('%s', (_, cases) => {
	it.each(Object.entries(cases))('gives what the real library gives for %s', (expression, real) => {
		expect(outcome(expression)).toBe(real);
	});
});
