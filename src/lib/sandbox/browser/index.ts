import { createSimulator } from '../client';
import type { Simulator } from '../simulator';
import { Frame } from './frame';

declare global {
	interface Window {
		/** Left by `head-start.ts`, for the first simulator that is called. */
		startedFrame?: Frame;
	}
}

/** Nothing is downloaded until the first call. After a failed download, the next call tries again. */
export function createBrowserSimulator(): Simulator {
	return createSimulator((events) => {
		const frame = window.startedFrame ?? new Frame();
		delete window.startedFrame;
		return frame.listen(events);
	});
}
