/** Built files, named by their content. Several processes may build into the cache at once. */
import { createHash, randomUUID } from 'node:crypto';
import {
	existsSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	renameSync,
	rmSync,
	statSync,
	writeFileSync
} from 'node:fs';
import { join, parse } from 'node:path';
import { inProject } from '../paths.ts';

const FOLDER = inProject('.svelte-kit/sandbox');
const KEEP_OLD_MS = 10 * 60_000;

export interface Built {
	content: Uint8Array;
	/** Every file and folder whose change makes this out of date. */
	inputs: string[];
}

interface Stamp {
	file: string;
	inputs: string[];
	state: string;
}

export const hashOf = (content: Uint8Array | string): string =>
	createHash('sha256').update(content).digest('hex').slice(0, 12);

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0;
// The folder counts, because a copy of the checkout inherits stamps that name the original's files.
const stateOf = (inputs: string[]): string => hashOf(FOLDER + inputs.map(changedAt).join());

function writeAtomically(name: string, content: Uint8Array | string): void {
	const draft = join(FOLDER, `${randomUUID()}.draft`);
	writeFileSync(draft, content);
	renameSync(draft, join(FOLDER, name));
}

/** Recent versions stay, because another process may be about to read one. */
function removeOldVersions(stem: string, ext: string): void {
	for (const name of readdirSync(FOLDER)) {
		const path = join(FOLDER, name);
		const isVersion = name.startsWith(`${stem}.`) && name.endsWith(ext);
		if (isVersion && changedAt(path) < Date.now() - KEEP_OLD_MS) rmSync(path, { force: true });
	}
}

function stampOf(name: string): Stamp | undefined {
	const path = join(FOLDER, `${name}.json`);
	return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

/** What `name` was last built from. */
export const inputsOf = (name: string): string[] => stampOf(name)?.inputs ?? [];

/** The path of `name`, built again if an input has changed. `build` is given the version before. */
export async function cached(
	name: string,
	build: (previous: string | undefined) => Promise<Built>
): Promise<string> {
	const stamp = stampOf(name);
	const previous = stamp && existsSync(join(FOLDER, stamp.file)) && join(FOLDER, stamp.file);
	if (previous && stamp.state === stateOf(stamp.inputs)) return previous;

	const startedAt = Date.now();
	const { content, inputs } = await build(previous || undefined);
	const { name: stem, ext } = parse(name);
	const file = `${stem}.${hashOf(content)}${ext}`;
	// An input that was saved during the build may or may not be in it.
	const state = inputs.some((input) => changedAt(input) >= startedAt) ? '' : stateOf(inputs);
	mkdirSync(FOLDER, { recursive: true });
	removeOldVersions(stem, ext);
	writeAtomically(file, content);
	writeAtomically(`${name}.json`, JSON.stringify({ file, inputs, state } satisfies Stamp));
	return join(FOLDER, file);
}
