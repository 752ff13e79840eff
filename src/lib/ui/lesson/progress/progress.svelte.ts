import { SvelteMap } from 'svelte/reactivity';
import { RELEASES, type Release } from '$lib/releases/names';
import { BLANK, readRecord, type LessonRecord } from './record';

/** Each lesson has a key of its own, so that two tabs never write over each other's lessons. */
const LESSON_KEY = 'windtunnel.lesson.v1.';
const RELEASE_KEY = 'windtunnel.lessons.release';

/** The learner's progress. Without storage it lasts as long as the tab. */
class Progress {
	readonly records = new SvelteMap<string, LessonRecord>();
	release: Release | undefined = $state();
	/** The last change could not be stored. */
	unsaved = $state(false);

	#loaded = false;

	/** Call it once the page has hydrated: the prerendered page knows no progress. */
	load(): void {
		if (this.#loaded) return;
		this.#loaded = true;
		addEventListener('storage', ({ key, newValue }) => this.#take(key ?? '', newValue));
		this.#tryStorage(() => {
			for (const key of Object.keys(localStorage)) this.#take(key, localStorage.getItem(key));
		});
	}

	of(slug: string): LessonRecord {
		return this.records.get(slug) ?? BLANK;
	}

	update(slug: string, change: Partial<LessonRecord>): void {
		this.put(slug, { ...this.of(slug), ...change, savedAt: Date.now() });
	}

	/** Without a record, forgets the lesson. */
	put(slug: string, record: LessonRecord | undefined): void {
		this.#hold(slug, record);
		this.#tryStorage(() => {
			if (record) localStorage.setItem(LESSON_KEY + slug, JSON.stringify(record));
			else localStorage.removeItem(LESSON_KEY + slug);
		});
	}

	chooseRelease(release: Release): void {
		this.release = release;
		this.#tryStorage(() => localStorage.setItem(RELEASE_KEY, release));
	}

	#hold(slug: string, record: LessonRecord | undefined): void {
		if (record) this.records.set(slug, record);
		else this.records.delete(slug);
	}

	#take(key: string, value: string | null): void {
		if (key === RELEASE_KEY) this.release = RELEASES.find((release) => release === value);
		if (key.startsWith(LESSON_KEY)) this.#hold(key.slice(LESSON_KEY.length), readRecord(value));
	}

	#tryStorage(use: () => void): void {
		try {
			use();
			this.unsaved = false;
		} catch {
			this.unsaved = true;
		}
	}
}

export const progress = new Progress();
