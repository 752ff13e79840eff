import { readFile } from 'node:fs/promises';
import { inflateSync } from 'node:zlib';
import { assetPath } from '#sandbox-assets';
import { NODE_SHELLS, SNAPSHOT, type Asset } from '../assets';
import { createSimulator } from '../client';
import type { Simulator, SimulatorOptions } from '../simulator';
import { openProcess } from './process';

async function load(asset: Asset): Promise<Buffer<ArrayBuffer>> {
	const bytes = await readFile(await assetPath(asset));
	return asset === SNAPSHOT ? inflateSync(bytes, { chunkSize: 2 ** 22 }) : bytes;
}

export function createNodeSimulator(options?: SimulatorOptions): Simulator {
	return createSimulator(async (events) => {
		const [shell, globals] = (await Promise.all(NODE_SHELLS.map(load))).map(String);
		const { deliver, kill } = openProcess({ shell, globals }, events);
		return {
			kill,
			send: deliver,
			async supply(asset) {
				const content = await load(asset);
				deliver({ asset, content });
				return content.length;
			}
		};
	}, options);
}
