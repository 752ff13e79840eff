/** Turns paths on the command line into a scenario. */
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import type { Release } from '../lib/releases/names';
import { scenarioForFiles } from '../lib/scenario/defaults';
import { ScenarioError } from '../lib/scenario/error';
import { isDagFolderFile, isToolFolder } from '../lib/scenario/folder';
import { LIMITS } from '../lib/scenario/limits';
import { checkScenario, decodeText, readScenario } from '../lib/scenario/read';
import type { Scenario } from '../lib/scenario/schema';

const REFUSALS: Record<string, string> = {
	ENOENT: 'does not exist',
	ENOTDIR: 'does not exist',
	EACCES: 'may not be read',
	EISDIR: 'is a folder, not a file'
};

const hasExtension = (path: string, extension: string): boolean =>
	extname(path).toLowerCase() === extension;

function onDisk<Value>(path: string, access: (path: string) => Value): Value {
	try {
		return access(path);
	} catch (error) {
		const { code = '', message } = error as NodeJS.ErrnoException;
		throw new ScenarioError(
			'invalid',
			`${path} ${REFUSALS[code] ?? `cannot be read: ${message}`}.`
		);
	}
}

const statOf = (path: string): Stats => onDisk(path, (file) => statSync(file));

function readText(path: string): string {
	if (statOf(path).size > LIMITS.scenarioBytes) {
		const [source, scenario] = [LIMITS.sourceBytes / 1e6, LIMITS.scenarioBytes / 1e6];
		throw new ScenarioError(
			'too-large',
			`${path} is too large: the limit is ${source} MB of source, or ${scenario} MB for a scenario.`
		);
	}
	const bytes = onDisk(path, (file) => readFileSync(file));
	return decodeText(bytes, path);
}

const isInside = (folder: string, path: string): boolean =>
	relative(folder, path).split(sep)[0] !== '..';

const realPathOf = (path: string): string => onDisk(path, (file) => realpathSync(file));

/** A link in a stranger's folder must not hand its code, or a share link, some other file of ours. */
function* filesUnder(folder: string, root: string, visiting: string[] = []): Generator<string> {
	const real = realPathOf(folder);
	if (visiting.includes(real)) return;
	for (const name of onDisk(folder, (path) => readdirSync(path)).sort()) {
		const path = join(folder, name);
		const found = statSync(path, { throwIfNoEntry: false });
		const isFolder = found?.isDirectory() && !isToolFolder(name);
		if (!isFolder && !(found?.isFile() && isDagFolderFile(name))) continue;
		if (!isInside(realPathOf(root), realPathOf(path))) {
			throw new ScenarioError(
				'invalid',
				`${path} is a link to outside ${root}. Name a folder that holds both, or the files themselves.`
			);
		}
		yield* isFolder ? filesUnder(path, root, [...visiting, real]) : [path];
	}
}

function commonFolder(folders: string[]): string {
	let common = folders[0];
	while (!folders.every((folder) => isInside(common, folder))) common = dirname(common);
	return common;
}

/** Each file's name in the DAG folder, and its path on disk. That folder is the deepest with all. */
export function locateFiles(paths: string[]): Map<string, string> {
	const isFolder = (path: string): boolean => statOf(path).isDirectory();
	const root = commonFolder(paths.map((path) => resolve(isFolder(path) ? path : dirname(path))));
	const located = new Map<string, string>();
	for (const path of paths) {
		for (const file of isFolder(path) ? filesUnder(path, path) : [path]) {
			const name = relative(root, file).replaceAll(sep, '/');
			// Airflow passes over `DAG.PY`, but whoever names that file means it to be run.
			located.set(file === path ? name.replace(/\.py$/i, '.py') : name, file);
			if (located.size <= LIMITS.files) continue;
			throw new ScenarioError(
				'too-large',
				`That is more than the limit of ${LIMITS.files} files. Name only those that these DAGs use.`
			);
		}
	}
	return located;
}

/** Among DAG files it would pass for data, and its faults and actions would be ignored. */
const isScenario = (name: string, text: string): boolean =>
	hasExtension(name, '.json') &&
	['version', 'airflow', 'files'].every((field) => text.includes(`"${field}":`));

/** One scenario file, or any DAG files and folders. `release` overrides what they say or import. */
export function readInput(paths: string[], release?: Release): Scenario {
	if (paths.length === 1 && hasExtension(paths[0], '.json')) {
		const scenario = readScenario(readText(paths[0]));
		return { ...scenario, airflow: release ?? scenario.airflow };
	}
	const located = [...locateFiles(paths)];
	if (!located.some(([name]) => name.endsWith('.py'))) {
		const where = paths.map((path) => basename(resolve(path))).join(', ');
		throw new ScenarioError(
			'invalid',
			`There is no DAG file in ${where}. Give .py files, folders of them, or one .json scenario.`
		);
	}
	const files = Object.fromEntries(located.map(([name, path]) => [name, readText(path)]));
	const stray = located.find(
		([name, path]) => paths.includes(path) && isScenario(name, files[name])
	);
	if (stray) {
		throw new ScenarioError(
			'invalid',
			`${stray[1]} is a scenario, which holds its own files. Name it alone, or leave it out.`
		);
	}
	return checkScenario(scenarioForFiles(files, release));
}
