import { expect, test, type Page } from '@playwright/test';
import { expectGoal, replaceInCode } from './support/lessons';
import {
	breakTask,
	button,
	choose,
	expectAccessible,
	expectStates,
	fragmentFor,
	openPlayground,
	shareLink
} from './support/playground';

test.use({ hasTouch: true });

const CODE = `from airflow import DAG
from airflow.operators.python import PythonOperator

with DAG("nightly", schedule=None):
    load = PythonOperator(task_id="load", python_callable=lambda: 1)
    alert = PythonOperator(task_id="alert", python_callable=lambda: 1)
    load >> alert
`;
const PROMPT = 'Alert only on a failure. <b>Not bold</b>';

const exercise = (page: Page) => page.getByRole('region', { name: 'Exercise' });

test('a teacher sets an exercise, and a student hands in a link', async ({ page, context }) => {
	await openPlayground(page, fragmentFor(CODE));
	await choose(page, 'Actions', 'Make an exercise…');
	await page.getByLabel('What should students do?').fill(PROMPT);
	await button(page, 'Save').click();
	await expect(page.getByText('Choose at least one wanted state.')).toBeVisible();
	await page.getByLabel('Wanted of alert').selectOption('skipped');
	await expectAccessible(page);
	await button(page, 'Save').click();
	await breakTask(page, 'load', 'Fail');
	await choose(page, 'Actions', 'Edit the exercise…');
	await page.getByLabel('Wanted of alert').selectOption('success');
	await button(page, 'Save').click();
	const code = await exercise(page).locator('footer code').innerText();
	const given = await shareLink(page);

	const student = await context.newPage();
	await student.goto(given);
	await expectGoal(student, 'missed');
	await expect(exercise(student)).toContainText(PROMPT);
	await replaceInCode(student, 'load >> alert', '');
	await expect(exercise(student)).toContainText('load no longer leads to alert');
	await replaceInCode(student, 'task_id="alert"', 'task_id="alert", trigger_rule="all_done"');
	await replaceInCode(student, '1)\n    \n', '1)\n    load >> alert\n');
	await button(student, 'Show me').click();
	await expectStates(student, { load: 'success', alert: 'success' });
	await expectAccessible(student);
	await replaceInCode(student, 'all_done', 'one_failed');
	await expectGoal(student, 'met');
	await button(student, 'Hand in').click();

	await page.goto(await student.getByRole('textbox', { name: 'Link' }).inputValue());
	await expectGoal(page, 'met');
	await expect(exercise(page).locator('footer code')).toHaveText(code);
});
