import { replaceState } from '$app/navigation';
import type { DagSpec } from '$lib/engine/contracts/spec';
import type { Trace } from '$lib/engine/contracts/trace';
import type { Release } from '$lib/releases/names';
import { scenarioForFiles } from '$lib/scenario/defaults';
import type { Scenario, View } from '$lib/scenario/schema';
import { EXAMPLES, type Example } from '../examples/examples';
import { Session } from '../session/session.svelte';
import { Finder } from '../findings/finder.svelte';
import { openAddress } from '../share/address';
import { Document, type Origin } from './document';
import { deleteDraft, draftToResume, rememberInTab, type Draft } from './drafts';
import { Typing } from './typing.svelte';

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
	readonly typing = new Typing((scenario, dags) => this.#partFrom(scenario, dags));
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
	/** A link stays in the address bar while it loads, and while its failure is on screen. */
	#link: 'loading' | 'failed' | undefined;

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
		this.#begin(new Document(this.session.scenario, origin));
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
		this.#link = 'loading';
		const linked = await openAddress(hash).catch((error: Error) => error);
		if (hash !== this.#hash) return;
		this.#link = linked instanceof Error ? 'failed' : undefined;
		if (linked && !(linked instanceof Error)) {
			return this.open(linked.scenario, { name: linked.name, address: hash });
		}
		if (!this.opened || (hash === '' && this.isUnedited && this.document?.origin.address)) {
			const draft = draftToResume();
			if (draft) this.open(draft.scenario, { draft });
			else this.openExample(EXAMPLES[0], '');
		}
		this.problem = linked?.message;
	}

	saveDraft(): void {
		const { document, view } = this;
		const { scenario, latest } = this.session;
		if (!document) return;
		this.#store(() => {
			const known = latest?.scenario === scenario ? latest : undefined;
			document.save(scenario, known?.trace.folders[0].folder.dags);
			if (document.draft) rememberInTab(document.draft, view);
		});
		this.savedDraft = document.draft;
	}

	deleteDraft(id: string): void {
		deleteDraft(id);
		if (this.document?.draft?.id === id) this.document.draft = undefined;
		this.saveDraft();
	}

	/** An edited link leaves the address bar, so that a reload finds the draft. */
	updateAddress(): void {
		const hash = (this.isUnedited && this.document?.origin.address) || '';
		if (this.#link === 'loading' || (this.#link === 'failed' && this.problem)) return;
		this.#link = undefined;
		if (hash === this.#hash || location.hash.slice(1) !== (this.#hash ?? '')) return;
		this.#hash = hash;
		// eslint-disable-next-line svelte/no-navigation-without-resolve -- only the hash changes
		replaceState(`${location.pathname}${location.search}${hash && `#${hash}`}`, {});
	}

	#begin(document: Document): void {
		this.#document = document;
		this.#documents.set(this.session.scenario, document);
	}

	/** A DAG that is pasted over another gets a draft of its own, and the other keeps its draft. */
	#partFrom(scenario: Scenario, dags: DagSpec[]): void {
		const old = this.document;
		if (!old || old.origin.served) return;
		if (scenario === old.unedited && old.origin.address !== undefined) return;
		this.#store(() => old.save(scenario, dags));
		this.#begin(Object.assign(new Document(scenario), { releasePicked: old.releasePicked }));
	}

	#store(write: () => void): void {
		try {
			write();
			this.storageProblem = undefined;
		} catch (error) {
			const isFull = (error as Error).name === 'QuotaExceededError';
			this.storageProblem = isFull ? STORAGE_FULL : STORAGE_OFF;
		}
	}
}
