import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadCases } from './load-cases';

const check = fileURLToPath(new URL('./check.mjs', import.meta.url));

test('the command line gives what real Airflow did in every recorded case', async () => {
	const report = await new Promise((resolve) => {
		execFile(process.execPath, [check], (_error, stdout, stderr) => resolve(stdout + stderr));
	});
	expect(report).toBe(`${loadCases().length} passed, 0 failed\n`);
}, 480_000);
