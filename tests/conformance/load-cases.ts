import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkScenario } from '../../src/lib/scenario/read';

const ROOT = fileURLToPath(new URL('./cases', import.meta.url));
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

function recordsIn(entry) {
	if (entry.endsWith('.jsonl')) {
		const lines = read(entry).split('\n').filter(Boolean);
		const records = lines.map((line) => JSON.parse(line));
		return records.map((one) => ({ ...one, name: `${basename(entry, '.jsonl')}/${one.name}` }));
	}
	if (basename(entry) !== 'case.json') return [];
	const name = dirname(entry);
	const sources = readdirSync(join(ROOT, name)).filter((file) => file.endsWith('.py'));
	const files = Object.fromEntries(sources.map((file) => [file, read(name, file)]));
	const record = JSON.parse(read(entry));
	return [{ ...record, name, scenario: { ...record.scenario, files } }];
}

/** The scenario of every recorded case, once for each release that it was recorded on. */
export function loadCases() {
	return readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
		.sort()
		.flatMap(recordsIn)
		.flatMap(({ name, scenario, expected }) =>
			expected
				.flatMap(({ airflow }) => airflow)
				.map((airflow) => ({
					name: `${name} [${airflow}]`,
					scenario: checkScenario({ version: 1, ...scenario, airflow })
				}))
		);
}
