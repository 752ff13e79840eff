import type { LAZY_ASSETS, WorkerAsset } from '../assets';

type LazyAsset = (typeof LAZY_ASSETS)[number];

/** Assets arrive in any order, before or after they are asked for. */
export class AssetStore {
	readonly #request: (asset: LazyAsset) => void;
	readonly #arrived = new Map<WorkerAsset, unknown>();
	readonly #awaited = new Map<WorkerAsset, (content: unknown) => void>();

	constructor(request: (asset: LazyAsset) => void) {
		this.#request = request;
	}

	put(name: WorkerAsset, content: unknown): void {
		const resolve = this.#awaited.get(name);
		if (resolve) resolve(content);
		else this.#arrived.set(name, content);
		this.#awaited.delete(name);
	}

	/** Each asset can be taken once: the store keeps no hold on it. */
	async take<Content = Uint8Array<ArrayBuffer>>(name: WorkerAsset): Promise<Content> {
		const content =
			this.#arrived.get(name) ?? new Promise((resolve) => this.#awaited.set(name, resolve));
		this.#arrived.delete(name);
		return content as Content;
	}

	fetch<Content = Uint8Array<ArrayBuffer>>(name: LazyAsset): Promise<Content> {
		this.#request(name);
		return this.take(name);
	}
}
