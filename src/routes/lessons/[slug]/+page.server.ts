import { lessonEntries, lessonPage } from '$lib/ui/lesson/build/pages';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = lessonEntries;
export const load: PageServerLoad = async ({ params }) => ({ page: await lessonPage(params.slug) });
