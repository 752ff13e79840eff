import type { WorkerAsset } from '../assets';
import type { Delivery } from '../protocol';

/** A running sandbox with nothing in it yet. */
export interface Enclosure {
	deliver(delivery: Delivery): void;
	kill(): void;
}

export interface EnclosureEvents {
	/** `data` may be anything at all. */
	onMessage(data: unknown): void;
	onCrash(): void;
}

/** All that differs between the browser and Node. */
export interface Platform {
	open(events: EnclosureEvents): Promise<Enclosure>;
	/** Rejects with a message that is fit to show. */
	load(asset: WorkerAsset): Promise<Uint8Array<ArrayBuffer>>;
}
