import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import {
	choose,
	fragmentFor,
	inspector as inspectorOf,
	openPlayground,
	task
} from './support/playground';

const SOURCE = `from datetime import datetime, timedelta
from airflow import DAG
from airflow.decorators import task
from airflow.operators.python import PythonOperator

with DAG("orders", schedule="@daily", start_date=datetime(2025, 6, 7)):
    @task.branch
    def pick():
        return "full"

    @task(retries=1, retry_delay=timedelta(seconds=10))
    def full(ti=None):
        print("attempt", ti.try_number)
        if ti.try_number == 1:
            raise ValueError("no rows")
        return {"rows": 42}

    quick = PythonOperator(task_id="quick", python_callable=print)
    join = PythonOperator(task_id="join", python_callable=print)
    stamp = PythonOperator(task_id="stamp", python_callable=lambda day: day, op_args=["day {{ ds }}"])
    pick() >> [full(), quick] >> join
`;

async function open(page, more = {}) {
	const window = { start: '2025-06-10T00:00:00Z', until: 3600 };
	await openPlayground(page, fragmentFor(SOURCE, { ...window, ...more }));
	return inspectorOf(page);
}

const tab = (inspector, name) => inspector.getByRole('tab', { name });

async function expectAccessibleInBothThemes(page) {
	for (const colorScheme of ['light', 'dark']) {
		await page.emulateMedia({ colorScheme });
		const { violations } = await new AxeBuilder({ page }).include('.inspector, dialog').analyze();
		expect(violations).toEqual([]);
	}
}

test('The inspector explains a run and a task, back to the first cause', async ({
	page,
	context
}) => {
	await context.grantPermissions(['clipboard-read', 'clipboard-write']);
	const inspector = await open(page);
	await expect(inspector).toContainText('At 00:00 every day');
	await expect(inspector).toContainText('Its logical date is 2025-06-09, the start of');
	await expectAccessibleInBothThemes(page);

	await task(page, 'join').click();
	await expect(inspector).toContainText('quick was skipped because pick chose full.');
	await expect(page.locator('.lit [data-task]')).toHaveCount(3);
	await expect(inspector.locator('[data-verdict="run"]')).toContainText(
		'none_failed_min_one_success'
	);
	await inspector.getByRole('button', { name: 'parents', exact: true }).hover();
	await expect(page.getByRole('tooltip')).toContainText('A task directly upstream');
	await expectAccessibleInBothThemes(page);

	await inspector.getByRole('button', { name: 'Copy the explanation' }).click();
	expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
		'- `quick` was skipped directly by `pick`.'
	);
	await inspector
		.getByRole('button', { name: /^Open this step/ })
		.first()
		.click();
	await expect(inspector.getByRole('heading', { level: 2 })).toHaveText('quick');
});

test('Each attempt has its log, and a task its XComs, templates and details', async ({ page }) => {
	const inspector = await open(page, { view: { task: 'full' } });
	await tab(inspector, 'Logs').click();
	await expect(inspector.getByRole('list', { name: 'Log' })).toContainText('attempt 2');
	await inspector.getByLabel('Attempt').selectOption({ index: 0 });
	await expect(inspector.getByRole('list', { name: 'Log' })).toContainText('ValueError: no rows');
	await expectAccessibleInBothThemes(page);
	await inspector.getByRole('button', { name: /line 15/ }).click();
	await expect(page.locator('.active-line-number')).toHaveText('15');

	await tab(inspector, 'XCom').click();
	await expect(inspector).toContainText(/"rows": ?42/);
	await tab(inspector, 'Details').click();
	await expect(inspector).toContainText('up_for_retry');
	await task(page, 'stamp').click();
	await tab(inspector, 'Logs').click();
	await expect(inspector).toContainText('Rendered templates');
	await expect(inspector).toContainText('day 2025-06-09');
});

test('Faults are set for one run or for all, by keyboard too, and are removed again', async ({
	page
}) => {
	const inspector = await open(page, { view: { task: 'pick' } });
	const faults = inspector.getByRole('list', { name: 'Faults that are set' });
	await tab(inspector, 'Why').press('End');
	await inspector.getByRole('button', { name: 'Choose quick' }).press('Enter');
	await expect(task(page, 'full')).toHaveAttribute('data-state', 'skipped');
	await expect(faults).toContainText(/pick chooses quick\s*In the run dated 2025-06-09/);

	await task(page, 'quick').click();
	await inspector.getByRole('button', { name: 'Every run' }).click();
	await inspector.getByRole('button', { name: 'More options' }).click();
	await inspector.getByLabel('The task', { exact: true }).selectOption('Succeeds with a result');
	await inspector.getByLabel('Result').fill('{rows}');
	await inspector.getByLabel('Result').press('Enter');
	await expect(inspector).toContainText('Write JSON');
	await expectAccessibleInBothThemes(page);
	await inspector.getByLabel('Result').fill('[1, 2]');
	await inspector.getByLabel('Result').press('Enter');
	await expect(faults).toContainText(/quick returns \[1,2\]\s*In every run/);

	await faults.getByRole('button', { name: 'Remove the fault on pick' }).click();
	await expect(task(page, 'full')).toHaveAttribute('data-state', 'success');
});

test('A hundred seeds are charted, and a count opens a run that ended that way', async ({
	page
}) => {
	const faults = [{ dag: 'orders', task: 'stamp', outcome: 'fail', probability: 0.5 }];
	const inspector = await open(page, { faults, start: '2025-06-08T00:00:00Z', until: 60 });
	await tab(inspector, 'Break it').click();
	await inspector.getByRole('button', { name: 'Run it 100 times' }).click();
	await expect(inspector).toContainText('100 of 100 seeds', { timeout: 90_000 });
	await expect(inspector.getByRole('button', { name: /^join: 100 skipped/ })).toBeVisible();
	await expectAccessibleInBothThemes(page);
	for (const state of ['failed', 'success']) {
		await inspector.getByRole('button', { name: new RegExp(`^stamp: [3-6]\\d ${state}`) }).click();
		await expect(task(page, 'stamp')).toHaveAttribute('data-state', state);
	}
});

test('Comparing the releases lists what differs, and shows either side', async ({ page }) => {
	const inspector = await open(page);
	await choose(page, 'Actions', /Compare releases/);
	const dialog = page.getByRole('dialog', { name: 'Compare releases' });
	await expect(dialog.locator('[data-area="runs"]')).toContainText('leaves catchup to the default');
	await expectAccessibleInBothThemes(page);
	await dialog
		.locator('[data-area="dates"]')
		.getByRole('button', { name: 'Show it on Airflow 3.1' })
		.click();
	await expect(inspector).toContainText('2025-06-10, the scheduled moment itself');
});

test('An error that has a fix is mended in one click, from a task further down', async ({
	page
}) => {
	const source = `from airflow.models import Variable\n${SOURCE.replace('return "full"', 'Variable.get("region"); return "full"')}`;
	const inspector = await open(page, { files: { 'dag.py': source }, view: { task: 'join' } });
	await expect(inspector).toContainText('could not run because pick failed');
	await inspector.locator('[data-why] .primary').click();
	await expect(task(page, 'pick')).toHaveAttribute('data-state', 'success');
});
