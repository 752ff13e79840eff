/** Shows just-bash the files that Python sees. */
import type { FileContent, FsStat, IFileSystem } from 'just-bash/browser';
import { childrenOf, type EmscriptenFs } from '../emscripten-fs';

export const STAND_IN_COMMAND = '__stand_in';

const ERROR_NAMES = new Map([
	[2, 'EACCES: permission denied'],
	[20, 'EEXIST: file already exists'],
	[31, 'EISDIR: illegal operation on a directory'],
	[44, 'ENOENT: no such file or directory'],
	[51, 'ENOSPC: no space left on device'],
	[54, 'ENOTDIR: not a directory'],
	[55, 'ENOTEMPTY: directory not empty'],
	[69, 'EROFS: read-only file system']
]);
/** Every program is found here: just-bash's own, and any other as a script that stands in. */
const PROGRAM = /^(\/usr(?:\/local)?)?\/bin\/([^/[\]]+|\[)$/;
const SCRIPT: FsStat = {
	isFile: true,
	isDirectory: false,
	isSymbolicLink: false,
	mode: 0o755,
	size: 0,
	mtime: new Date(0)
};

function resolvePath(base: string, path: string): string {
	const steps: string[] = [];
	for (const step of (path.startsWith('/') ? path : `${base}/${path}`).split('/')) {
		if (step === '..') steps.pop();
		else if (step && step !== '.') steps.push(step);
	}
	return `/${steps.join('/')}`;
}

function bytesOf(content: FileContent, options?: string | { encoding?: string }): FileContent {
	const encoding = typeof options === 'string' ? options : options?.encoding;
	const isBinary = typeof content === 'string' && (encoding === 'binary' || encoding === 'latin1');
	return isBinary ? Uint8Array.from(content, (character) => character.charCodeAt(0)) : content;
}

export function removeTree(fs: EmscriptenFs, path: string): void {
	if (!fs.isDir(fs.lookupPath(path, { follow: false }).node.mode)) return fs.unlink(path);
	for (const name of childrenOf(fs, path)) removeTree(fs, `${path}/${name}`);
	fs.rmdir(path);
}

function copyTree(fs: EmscriptenFs, from: string, to: string): void {
	const { mode } = fs.lookupPath(from, { follow: true }).node;
	if (!fs.isDir(mode)) {
		fs.writeFile(to, fs.readFile(from));
		return fs.chmod(to, mode);
	}
	const names = childrenOf(fs, from);
	fs.mkdirTree(to);
	for (const name of names) copyTree(fs, `${from}/${name}`, `${to}/${name}`);
}

/** `catchUp` resolves once the simulation has reached the shell's own time. */
export function bashFileSystem(
	fs: EmscriptenFs,
	programs: ReadonlySet<string>,
	catchUp: () => Promise<void> | void
): IFileSystem {
	async function at<Result>(path: string, action: () => Result): Promise<Result> {
		if (!path.startsWith('/dev/')) await catchUp();
		try {
			return action();
		} catch (error) {
			const name = ERROR_NAMES.get((error as { errno: number }).errno) ?? 'EIO: i/o error';
			throw new Error(`${name}, '${path}'`, { cause: error });
		}
	}
	function isProgram(path: string): boolean | null {
		const [, prefix, name] = PROGRAM.exec(path) ?? [];
		if (!name) return null;
		// just-bash knows its own only in the system's folders.
		return prefix !== '/usr/local' || !programs.has(name);
	}
	const exists = (path: string): boolean => fs.analyzePath(path).exists;
	const read = (path: string): Promise<Uint8Array> =>
		at(path, () => (path.startsWith('/dev/') ? new Uint8Array() : fs.readFile(path)));
	const write = (flags: string): IFileSystem['writeFile'] => {
		return (path, content, options) =>
			at(path, () => {
				// Once refused, just-bash keeps the output of a `<(…)` itself.
				if (path.startsWith('/dev/fd/') && Number(path.slice(8)) > 2) throw new Error(path);
				if (!path.startsWith('/dev/')) fs.writeFile(path, bytesOf(content, options), { flags });
			});
	};
	const stat = (follow: boolean) => async (path: string) => {
		if (isProgram(path)) return SCRIPT;
		return at(path, (): FsStat => {
			const { node, path: identity } = fs.lookupPath(path, { follow });
			return {
				isFile: !fs.isDir(node.mode) && !fs.isLink(node.mode),
				isDirectory: fs.isDir(node.mode),
				isSymbolicLink: fs.isLink(node.mode),
				mode: node.mode & 0o7777,
				size: node.usedBytes ?? 0,
				mtime: new Date(node.mtime),
				identity
			};
		});
	};
	return {
		resolvePath,
		exists: async (path) => isProgram(path) ?? at(path, () => exists(path)),
		async readFile(path, options) {
			if (isProgram(path)) return `${STAND_IN_COMMAND} "$0" "$1"`;
			const bytes = await read(path);
			const encoding = typeof options === 'string' ? options : options?.encoding;
			return encoding === 'binary' || encoding === 'latin1'
				? Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
				: new TextDecoder().decode(bytes);
		},
		readFileBuffer: read,
		writeFile: write('w'),
		appendFile: write('a'),
		stat: stat(true),
		lstat: stat(false),
		mkdir: (path, options) =>
			at(path, () => (options?.recursive ? fs.mkdirTree(path) : fs.mkdir(path))),
		createExclusive: (path, { directory }) =>
			at(path, () => (directory ? fs.mkdir(path) : fs.writeFile(path, ''))),
		readdir: (path) => at(path, () => childrenOf(fs, path).sort()),
		rm: (path, options) =>
			at(path, () => {
				if (options?.force && !exists(path)) return;
				const isFolder = fs.isDir(fs.lookupPath(path, { follow: false }).node.mode);
				if (isFolder && !options?.recursive) fs.rmdir(path);
				else removeTree(fs, path);
			}),
		cp: (from, to) => at(from, () => copyTree(fs, from, to)),
		mv: (from, to) => at(from, () => fs.rename(from, to)),
		link: (from, to) => at(from, () => copyTree(fs, from, to)),
		symlink: (target, path) => at(path, () => fs.symlink(target, path)),
		readlink: (path) => at(path, () => fs.readlink(path)),
		realpath: (path) => at(path, () => fs.lookupPath(path, { follow: true }).path),
		chmod: (path, mode) => at(path, () => fs.chmod(path, mode)),
		utimes: (path, atime, mtime) => at(path, () => fs.utime(path, +atime, +mtime)),
		getAllPaths: () => []
	};
}
