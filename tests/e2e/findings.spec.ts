import { expect, test } from '@playwright/test';
import {
	button,
	expectAccessible,
	expectStates,
	fragmentFor,
	openPlayground,
	settled,
	task
} from './support/playground';

const ORDERS = `import random
from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.python import BranchPythonOperator

with DAG("orders", schedule=None):
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda: random.choice(["full", "delta"]))
    full = BashOperator(task_id="full", bash_command="true")
    delta = BashOperator(task_id="delta", bash_command="true")
    publish = BashOperator(task_id="publish", bash_command="true")
    pick >> [full, delta] >> publish
`;

const SEARCH = { timeout: 60_000 };

test('a finding shows on its line, replays, and goes with its fix', async ({ page }) => {
	await openPlayground(page, fragmentFor(ORDERS));
	await page.getByRole('tab', { name: /^Findings/ }).click();
	const panel = page.getByRole('tabpanel', { name: 'Findings' });
	await expect(panel.getByRole('listitem')).toContainText(['Skipped join.'], SEARCH);
	await expect(panel).toContainText('Searched every outcome');
	await expect(button(panel, 'dag.py:10')).toBeVisible();
	await expect(page.locator('.monaco-editor .squiggly-warning')).toHaveCount(1);
	await expectAccessible(page);

	await button(panel, 'Replay').click();
	await settled(page);
	await expectStates(page, { publish: 'skipped' });

	await button(panel, /none_failed_min_one_success/).click();
	await expectStates(page, { publish: 'success' });
	await expect(panel).toContainText('No findings.', SEARCH);
});

test('the causes of a state are listed, narrowed by pins and replayed', async ({ page }) => {
	await openPlayground(page, fragmentFor(ORDERS));
	await task(page, 'full').click();
	await page.getByRole('tab', { name: 'Causes' }).click();
	const panel = page.getByRole('tabpanel', { name: 'Causes' });
	await expect(panel.getByRole('listitem')).toContainText(['pick chooses full'], SEARCH);

	await panel.getByLabel('Question').selectOption('upstream_failed');
	await expect(panel.getByRole('listitem')).toContainText(['pick fails']);
	await button(panel, 'Replay').click();
	await expectStates(page, { pick: 'failed', full: 'upstream_failed' });

	await panel.getByLabel('Pin a state that you saw').selectOption('pick');
	await expect(panel).toContainText('No outcome leads to that with the pinned states.');
	await expectAccessible(page);
});
