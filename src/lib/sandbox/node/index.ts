import { readFile } from 'node:fs/promises';
import { assetPath } from '#sandbox-assets';
import { NODE_SHELLS, type Asset } from '../assets';
import { createSimulator } from '../client';
import type { Simulator, SimulatorOptions } from '../simulator';
import { openProcess } from './process';

const load = async (asset: Asset): Promise<Buffer<ArrayBuffer>> => readFile(await assetPath(asset));

export function createNodeSimulator(options?: SimulatorOptions): Simulator {
	return createSimulator(
		{
			load,
			async open(events) {
				const [shell, globals] = (await Promise.all(NODE_SHELLS.map(load))).map(String);
				return openProcess({ shell, globals }, events);
			}
		},
		options
	);
}
