import { expect, test, type Page } from '@playwright/test';
import { REPORT } from './support/dags';
import {
	button,
	choose,
	codePane,
	expectStates,
	fragmentFor,
	inspector,
	openPlayground,
	paste,
	settled,
	task,
	toEnd
} from './support/playground';

const submit = (page: Page, verb: string): Promise<void> =>
	button(page.getByRole('dialog'), verb).click();

async function goToRun(page: Page, date: string): Promise<void> {
	await choose(page, 'Actions', 'Go to run');
	await page.getByLabel('Date or run id').fill(date);
	await submit(page, 'Go');
	await settled(page);
}

const SENSING = `from datetime import datetime, timedelta
from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor

with DAG("summary", schedule="15 9 * * *", start_date=datetime(2025, 6, 1), catchup=False):
    @task.branch
    def route(dag_run):
        return "build" if dag_run.run_type == "backfill" else "wait"

    wait = ExternalTaskSensor(
        task_id="wait", external_dag_id="base", external_task_id="load", timeout=300,
    )
    build = EmptyOperator(task_id="build", trigger_rule="none_failed_min_one_success")
    route() >> [wait, build]
    wait >> build
`;
const BASE = `
with DAG("base", schedule="10 9 * * *", start_date=datetime(2025, 6, 1), catchup=False):
    EmptyOperator(task_id="load")
`;

test('a sensor five minutes off times out, and execution_delta mends it', async ({ page }) => {
	await openPlayground(page, fragmentFor(SENSING + BASE));
	await expectStates(page, { wait: 'failed', build: 'upstream_failed' });
	await task(page, 'wait').click();
	await expect(inspector(page)).toContainText('execution_delta=timedelta(minutes=5)');
	await paste(page, SENSING.replace('300,', '300, execution_delta=timedelta(minutes=5),') + BASE);
	await expectStates(page, { wait: 'success', build: 'success' });
});

test('a backfill bypasses the sensor, and the missing DAG can be added', async ({ page }) => {
	await openPlayground(page, fragmentFor(SENSING));
	await choose(page, 'Actions', 'Backfill');
	await page.getByLabel('From', { exact: true }).fill('2 June 2025');
	await page.getByLabel('To', { exact: true }).fill('2025-06-01');
	await submit(page, 'Backfill');
	await expect(page.getByText('That is before the first date')).toBeVisible();
	await page.getByLabel('To', { exact: true }).fill('2025-06-03');
	await submit(page, 'Backfill');
	await expect(inspector(page)).toContainText('backfill');
	await expectStates(page, { wait: 'skipped', build: 'success' });

	await button(page, 'Add it').click();
	await expect(page.getByRole('tab', { name: 'base.py' })).toHaveAttribute('aria-selected', 'true');
	await toEnd(page);
	await goToRun(page, '2025-06-10');
	await expectStates(page, { wait: 'success' });
});

test('one failed load blocks later runs until it is cleared or marked', async ({ page }) => {
	await openPlayground(page, 'example.depends-on-past');
	await expectStates(page, { extract: 'success', load: 'none' });

	for (const mend of ['clear', 'mark']) {
		await goToRun(page, '2025-06-03');
		await expectStates(page, { load: 'failed' });
		await task(page, 'load').click();
		if (mend === 'mark') await choose(page, 'Mark as', 'success');
		else {
			await button(page, 'Clear').click();
			await submit(page, 'Clear');
		}
		await toEnd(page);
		await goToRun(page, '2025-06-05');
		await expectStates(page, { load: 'success', send_statements: 'success' });

		await button(page, '1 fault, 1 action').click();
		await button(page, /^Remove: (Clear|Mark) load/).click();
		await page.keyboard.press('Escape');
		await expectStates(page, { load: 'none' });
	}
});

test('each trigger makes a new run with its conf, and a paused DAG holds it', async ({ page }) => {
	const code = REPORT.replace('extract():', 'extract(dag_run):').replace(
		'41',
		'dag_run.conf["rows"]'
	);
	await openPlayground(page, fragmentFor(code));
	await expectStates(page, { extract: 'failed' });
	for (const rows of [7, 8]) {
		await button(page, 'Trigger').click();
		await page.getByLabel('Conf').fill(`{"rows": ${rows}}`);
		await submit(page, 'Trigger');
		await toEnd(page);
		await task(page, 'load').click();
		await page.getByRole('tab', { name: 'Logs' }).click();
		await expect(inspector(page)).toContainText(`loaded ${rows}`);
	}

	await choose(page, 'Actions', 'Pause the DAG');
	await toEnd(page);
	await button(page, 'Trigger').click();
	await submit(page, 'Trigger');
	await toEnd(page);
	await expectStates(page, { extract: 'none' });
	await choose(page, 'Actions', 'Unpause the DAG');
	await expectStates(page, { extract: 'failed' });
});

test('an edit is deployed at the playhead: fix, then clear', async ({ page }) => {
	await openPlayground(page, fragmentFor(REPORT.replace('41', '41 / 0')));
	await expectStates(page, { extract: 'failed' });
	await paste(page, REPORT.replace('41', '42'));
	await expectStates(page, { extract: 'success' });
	await button(page, 'Deploy this edit at the playhead').click();
	await toEnd(page);
	await expectStates(page, { extract: 'failed', mail: 'upstream_failed' });
	await expect(codePane(page)).toContainText('return 42');

	await button(page, 'Clear run').click();
	await expectStates(page, { extract: 'success', mail: 'success' });
	await page.getByLabel('Version').selectOption('At the start');
	await expect(codePane(page)).toContainText('41 / 0');
});

test('a file arrives at the playhead, and the window reaches the next poke', async ({ page }) => {
	await openPlayground(page, 'example.file-sensor');
	await expectStates(page, { import_stock: 'skipped' });
	await button(page, /^Time window/).click();
	await page.getByLabel('Length').fill('1');
	await page.getByLabel('Unit').selectOption('minutes');
	await submit(page, 'Apply');
	await expectStates(page, { wait_for_file: 'up_for_reschedule' });

	await choose(page, 'Actions', 'Make a file arrive');
	await expect(page.getByLabel('Path')).toHaveValue('/data/stock.csv');
	await submit(page, 'Create the file');
	await expectStates(page, { import_stock: 'success', chase_supplier: 'skipped' });
});

test('a pasted run id starts the window at that run', async ({ page }) => {
	await openPlayground(page, 'example.orders');
	await goToRun(page, 'scheduled__2026-03-14T00:00:00+00:00');
	await expect(button(page, /^Time window/)).toContainText('2026-03-15');
	await expect(inspector(page)).toContainText('2026-03-14');
});
