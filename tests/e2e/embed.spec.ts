import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import { decodeLink, encodeLink } from '../../src/lib/scenario/link';
import { scenarioWith, SHOP } from './support/graph-scenarios';
import { task } from './support/playground';

test('five embeds on another origin each start on a click, and leave storage alone', async ({
	page,
	baseURL
}) => {
	test.slow();
	const link = encodeLink(scenarioWith(SHOP));
	const frames = [link, link, link, link, 'example.groups'].map(
		(hash) => `<iframe src="${baseURL}embed/#${hash}" width="760" height="520"></iframe>`
	);
	const blog = createServer((_, response) => {
		response.writeHead(200, { 'content-type': 'text/html' }).end(frames.join(''));
	});
	await new Promise<void>((resolve) => blog.listen(0, '127.0.0.1', resolve));
	try {
		const python: string[] = [];
		page.on('request', (request) => request.url().includes('.wasm') && python.push(request.url()));
		await page.emulateMedia({ reducedMotion: 'reduce' });
		await page.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}/`);
		const embeds = frames.map((_, index) => page.frameLocator('iframe').nth(index));
		const starts = embeds.map((embed) => embed.getByRole('button', { name: 'Run this DAG' }));
		for (const start of starts) await expect(start).toBeEnabled();
		expect(python).toEqual([]);

		for (const [index, embed] of embeds.entries()) {
			await starts[index].click();
			await expect(task(embed, index < 4 ? 'load' : 'publish')).toHaveAttribute(
				'data-state',
				'success'
			);
		}

		const [first, second] = embeds;
		await first.getByRole('button', { name: 'Break fetch' }).click();
		await first.getByRole('button', { name: 'Fail', exact: true }).click();
		await first.getByRole('button', { name: 'Re-roll' }).click();
		await expect(task(first, 'load')).toHaveAttribute('data-state', 'upstream_failed');
		await expect(task(second, 'load')).toHaveAttribute('data-state', 'success');

		const back = await first
			.getByRole('link', { name: 'Open in the playground' })
			.getAttribute('href');
		expect(back).toContain(`${baseURL}play/#`);
		expect(decodeLink(back!)).toMatchObject({
			seed: 2,
			faults: [{ task: 'fetch', outcome: 'fail' }]
		});
		expect(await first.locator('body').evaluate(() => localStorage.length)).toBe(0);
	} finally {
		blog.close();
	}
});

test('an embed works with storage disabled, and says when its link is cut off', async ({
	page
}) => {
	await page.addInitScript(() => {
		for (const name of ['localStorage', 'sessionStorage']) {
			Object.defineProperty(window, name, {
				get() {
					throw new DOMException('Access is denied', 'SecurityError');
				}
			});
		}
	});
	const link = encodeLink(scenarioWith(SHOP));
	await page.goto(`embed/#${link.slice(0, -40)}`);
	await expect(page.getByRole('alert')).toContainText('cut off');
	await page.goto(`embed/#${link}`);
	await page.getByRole('button', { name: 'Run this DAG' }).click();
	await expect(task(page, 'load')).toHaveAttribute('data-state', 'success');
});
