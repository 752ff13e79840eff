import { expect, type Locator, type Page } from '@playwright/test';
import { button, codePane } from './playground';

export async function openLesson(page: Page, slug: string): Promise<void> {
	await page.goto(`lessons/${slug}/`);
	await page.locator('[data-playable]').waitFor();
}

export const article = (page: Page): Locator => page.getByRole('article');

export async function expectGoal(page: Page, outcome: 'met' | 'missed'): Promise<void> {
	await expect(page.locator('[data-goal]')).toHaveAttribute('data-goal', outcome, {
		timeout: 90_000
	});
}

/** Edits in the plain editor, which a touch screen keeps. */
export async function replaceInCode(page: Page, from: string, to: string): Promise<void> {
	const editor = codePane(page).getByRole('textbox', { name: 'Code of dag.py' });
	await editor.fill((await editor.inputValue()).replace(from, to));
}

export async function useSolution(page: Page): Promise<void> {
	const closed = article(page).locator('details:not([open]) > summary', {
		hasText: /Hint|solution/
	});
	while ((await closed.count()) > 0) await closed.first().click();
	await button(page, 'Use this solution').click();
}
