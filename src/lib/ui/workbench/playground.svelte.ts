import { replaceState } from '$app/navigation';
import type { Trace } from '$lib/engine/contracts/trace';
import type { Release } from '$lib/releases/names';
import { scenarioForFiles } from '$lib/scenario/defaults';
import type { Scenario, View } from '$lib/scenario/schema';
import { EXAMPLES, type Example } from '../examples/examples';
import { Session } from '../session/session.svelte';
import { Finder } from '../findings/finder.svelte';
import { openAddress } from '../share/address';
import type { ShortName } from '../share/short-link';
import { draftToResume, rememberInTab, saveDraft, type Draft } from './drafts';
import { Typing } from './typing.svelte';

/** Where the scenario on screen came from. Editing it makes a draft, and never changes its source. */
export interface Origin {
	/** What follows the `#` while it is unedited; empty for a draft or a file. */
	address?: string;
	name?: ShortName;
	draft?: Draft;
	/** It follows the files of the command line. */
	served?: boolean;
}

interface Document extends Origin {
	unedited: Scenario;
	saved: Scenario;
	releasePicked: boolean;
}

const STORAGE_FULL = 'This browser’s storage is full, so your changes are not being saved.';
const STORAGE_OFF =
	'This browser does not let the page store anything, so your changes are not being saved.';

const isFirstExample = (scenario: Scenario): boolean =>
	Object.entries(scenario).every(
		([field, value]) => value === EXAMPLES[0].scenario[field as keyof Scenario]
	);

/** The playground's session, with what only the playground has: an address, drafts and panes. */
export class Playground {
	readonly session: Session;
	readonly finder: Finder;
	readonly typing = new Typing();
	/** Nothing is shown until the address has been read. */
	opened = $state(false);
	file: string | undefined = $state();
	panel: string | undefined = $state();
	/** Why a link or a file did not open. */
	problem: string | undefined = $state();
	storageProblem: string | undefined = $state();
	savedDraft: Draft | undefined = $state.raw();

	/** Undo can step back into what was open before, so each scenario remembers its document. */
	readonly #documents = new WeakMap<Scenario, Document>();
	#document: Document | undefined;
	#hash: string | undefined;

	/** `firstTrace` is that of the first example. */
	constructor(firstTrace?: Trace) {
		this.session = new Session(scenarioForFiles({}), {
			lookup: (scenario) => (isFirstExample(scenario) ? firstTrace : undefined),
			onwrite: (before, after) => this.withCode(before, after),
			revise: (simulated) => this.typing.revise(this.session, simulated)
		});
		this.finder = new Finder(this.session);
	}

	get document(): Document | undefined {
		const { scenario } = this.session;
		this.#document = this.#documents.get(scenario) ?? this.#document;
		if (this.#document) this.#documents.set(scenario, this.#document);
		return this.#document;
	}

	get isUnedited(): boolean {
		return this.session.scenario === this.document?.unedited;
	}

	/** What is on screen, leaving out what a link shows anyway. */
	get view(): View {
		const { playback, scenario } = this.session;
		const { dag, run, ...view } = playback.view;
		const isFirstDag = dag === playback.trace?.folders[0].folder.dags.at(0)?.id;
		const isLastRun = playback.atEnd && playback.runIndex === playback.runs.at(-1);
		return {
			...(!isFirstDag && { dag }),
			...(!isLastRun && { run }),
			...view,
			...(this.file !== Object.keys(scenario.files).at(0) && { file: this.file }),
			panel: this.panel
		};
	}

	withCode(before: Scenario, after: Scenario): Scenario {
		return this.typing.write(this.session, before, after, !!this.document?.releasePicked);
	}

	pickRelease(airflow: Release): void {
		if (this.document) this.document.releasePicked = true;
		this.session.edit((scenario) => ({ ...scenario, airflow }), `Switch to Airflow ${airflow}`);
	}

	/** What was open is saved first, and undo leads back to it. */
	open(scenario: Scenario, origin: Origin = {}): void {
		this.saveDraft();
		this.typing.reset();
		this.session.playback.pause();
		this.session.open(scenario, this.opened ? 'Open' : undefined);
		const unedited = this.session.scenario;
		const releasePicked = origin.draft?.releasePicked ?? false;
		this.#documents.set(unedited, { ...origin, unedited, saved: unedited, releasePicked });
		this.file = scenario.view?.file;
		this.panel = scenario.view?.panel;
		this.problem = undefined;
		this.opened = true;
	}

	openExample({ id, scenario }: Example, address = `example.${id}`): void {
		this.open(scenario, { name: `example.${id}`, address });
	}

	/** Opens what the address bar names, or else this tab's draft, or else the first example. */
	async followAddress(): Promise<void> {
		const hash = location.hash.slice(1);
		if (hash === this.#hash) return;
		this.#hash = hash;
		const linked = await openAddress(hash).catch((error: Error) => error);
		if (hash !== this.#hash) return;
		if (linked && !(linked instanceof Error)) {
			return this.open(linked.scenario, { name: linked.name, address: hash });
		}
		if (!this.opened || (hash === '' && this.isUnedited && this.document?.address)) {
			const draft = draftToResume();
			if (draft) this.open(draft.scenario, { draft });
			else this.openExample(EXAMPLES[0], '');
		}
		this.problem = linked?.message;
	}

	saveDraft(): void {
		const { document, view } = this;
		if (!document) return;
		const { scenario, latest } = this.session;
		try {
			// A draft is named after its DAGs, which are known only once its code has loaded.
			const dags = latest?.scenario === scenario ? latest.trace.folders[0].folder.dags : [];
			const { draft } = document;
			const title = dags.map(({ id }) => id).join(', ') || (draft?.title ?? 'Untitled');
			if (scenario !== document.saved || (draft && draft.title !== title)) {
				const { releasePicked } = document;
				document.draft = saveDraft({ title, scenario, releasePicked }, draft);
				document.saved = scenario;
				this.storageProblem = undefined;
			}
			if (document.draft) rememberInTab(document.draft, view);
			this.savedDraft = document.draft;
		} catch (error) {
			const isFull = (error as Error).name === 'QuotaExceededError';
			this.storageProblem = isFull ? STORAGE_FULL : STORAGE_OFF;
		}
	}

	/** An edited link leaves the address bar, so that a reload finds the draft. */
	updateAddress(): void {
		const hash = (this.isUnedited && this.document?.address) || '';
		// A link that did not open stays for as long as its message shows.
		if (this.problem && this.isUnedited) return;
		if (hash === this.#hash || location.hash.slice(1) !== (this.#hash ?? '')) return;
		this.#hash = hash;
		// eslint-disable-next-line svelte/no-navigation-without-resolve -- only the hash changes
		replaceState(`${location.pathname}${location.search}${hash && `#${hash}`}`, {});
	}
}
