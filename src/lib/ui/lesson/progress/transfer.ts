/** Export, import and reset. What replaces progress can be undone. */
import { download } from '../../controls/download';
import { toast } from '../../controls/toasts.svelte';
import { MAX_FILE_BYTES, merged, readProgress, writeProgress } from './file';
import { progress } from './progress.svelte';
import type { LessonRecord } from './record';

function replace(changes: [string, LessonRecord | undefined][], message: string): void {
	const before = changes.map(([slug]) => [slug, progress.records.get(slug)] as const);
	for (const [slug, record] of changes) progress.put(slug, record);
	toast(message, { label: 'Undo', run: () => before.forEach((each) => progress.put(...each)) });
}

export function exportProgress(): void {
	const file = new Blob([writeProgress(progress.records)], { type: 'application/json' });
	download('windtunnel-progress.json', file);
}

export async function importProgress(file: File): Promise<void> {
	try {
		if (file.size > MAX_FILE_BYTES) throw new Error('This is too large to be a progress file.');
		const records = [...readProgress(await file.text())];
		replace(
			records.map(([slug, record]) => [slug, merged(progress.of(slug), record)]),
			'Your progress is imported.'
		);
	} catch (error) {
		toast((error as Error).message);
	}
}

export function resetProgress(slugs: string[], message: string): void {
	replace(
		slugs.map((slug) => [slug, undefined]),
		message
	);
}
