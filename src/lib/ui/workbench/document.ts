import type { DagSpec } from '../../engine/contracts/spec';
import type { Scenario } from '../../scenario/schema';
import type { ShortName } from '../share/short-link';
import { isIntact, saveDraft, type Draft } from './drafts';

/** Where a scenario came from. */
export interface Origin {
	/** For an example, a lesson or a link: what follows the `#` while it is unedited. */
	address?: string;
	name?: ShortName;
	draft?: Draft;
	/** It follows the files of the command line. */
	served?: boolean;
}

/** One piece of work, from its opening through every edit. The first edit gives it a draft. */
export class Document {
	readonly origin: Origin;
	unedited: Scenario;
	draft: Draft | undefined;
	releasePicked: boolean;
	#saved: Scenario;

	constructor(unedited: Scenario, origin: Origin = {}) {
		this.origin = origin;
		this.unedited = this.#saved = unedited;
		this.draft = origin.draft;
		this.releasePicked = origin.draft?.releasePicked ?? false;
	}

	/** Takes `scenario` as the unedited one, which needs no draft. */
	restart(scenario: Scenario): void {
		this.unedited = this.#saved = scenario;
	}

	/** The draft is named after `dags`, once they are known. Throws when storage is full or disabled. */
	save(scenario: Scenario, dags: DagSpec[] = []): void {
		const { draft, releasePicked } = this;
		const title = dags.map(({ id }) => id).join(', ') || (draft?.title ?? 'Untitled');
		// Another tab may have saved over what was typed here.
		const outdated =
			draft && scenario !== this.unedited && (draft.title !== title || !isIntact(draft));
		if (scenario === this.#saved && !outdated) return;
		this.draft = saveDraft({ title, scenario, releasePicked }, draft);
		this.#saved = scenario;
	}
}
