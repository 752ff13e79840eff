import { time, type Figure } from '../support/figures';
import { measureFrames } from '../support/frames';
import type { Rig } from '../support/rig';

const LONGEST_MS = 32;

export async function* frames(rig: Rig): AsyncGenerator<Figure> {
	for (const frames of await measureFrames(await rig.page())) {
		const { what, medianWorkMs, longestWorkMs, longestFrameMs } = frames;
		yield {
			what,
			measured: `longest ${time(longestFrameMs)}; work ${medianWorkMs} to ${time(longestWorkMs)}`,
			goal: { text: `no frame over ${time(LONGEST_MS)}`, met: longestFrameMs <= LONGEST_MS }
		};
	}
}
