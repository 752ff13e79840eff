/** `tar`, which just-bash lacks in a browser: it makes, lists and unpacks plain and gzipped archives. */
import type { CommandContext, ExecResult } from 'just-bash/browser';

interface Entry {
	/** A folder's ends in `/`. */
	name: string;
	mode: number;
	data: Uint8Array;
}

interface Request {
	flags: string;
	archive: string;
	folder: string;
	names: string[];
}

const BLOCK = 512;
const LONGEST_NAME = 100;
/** Where each field of a header begins. */
const AT = { mode: 100, size: 124, time: 136, checksum: 148, kind: 156, magic: 257, prefix: 345 };
const SCRATCH = '/tmp/.tar';

const padded = (size: number): number => Math.ceil(size / BLOCK) * BLOCK;
const octal = (value: number, width: number): string => value.toString(8).padStart(width, '0');

function requestOf([first = '', ...args]: string[], { fs, cwd }: CommandContext): Request | null {
	const rest = [first.startsWith('-') ? first : `-${first}`, ...args];
	const request: Request = { flags: '', archive: '', folder: cwd, names: [] };
	for (let one = rest.shift(); one !== undefined; one = rest.shift()) {
		if (!one.startsWith('-')) request.names.push(one);
		else if (one === '-C' && request.names.length === 0) {
			request.folder = fs.resolvePath(request.folder, rest.shift() ?? '');
		} else if (/^-[cxtzvpf]+$/.test(one)) {
			request.flags += one;
			if (one.includes('f')) request.archive = fs.resolvePath(cwd, rest.shift() ?? '-');
		} else return null;
	}
	return request.archive && !request.archive.endsWith('/-') ? request : null;
}

async function gather(name: string, folder: string, place: CommandContext): Promise<Entry[]> {
	const path = place.fs.resolvePath(folder, name);
	const { isFile, isDirectory, mode } = await place.fs.lstat(path);
	const stored = name.replace(/^\/+|\/+$/g, '');
	if (isFile) return [{ name: stored, mode, data: await place.fs.readFileBuffer(path) }];
	if (!isDirectory) throw new Error('a link');
	const entries: Entry[] = [{ name: `${stored}/`, mode, data: new Uint8Array() }];
	for (const child of await place.fs.readdir(path)) {
		entries.push(...(await gather(`${name.replace(/\/$/, '')}/${child}`, folder, place)));
	}
	return entries;
}

function pack(entries: Entry[]): Uint8Array {
	const size = entries.reduce((sum, { data }) => sum + BLOCK + padded(data.length), 2 * BLOCK);
	const bytes = new Uint8Array(size);
	let start = 0;
	const put = (at: number, text: string): void =>
		bytes.set(new TextEncoder().encode(text), start + at);
	for (const { name, mode, data } of entries) {
		if (new TextEncoder().encode(name).length > LONGEST_NAME) throw new Error('a long name');
		put(0, name);
		put(AT.mode, octal(mode, 7));
		put(AT.size, octal(data.length, 11));
		put(AT.time, octal(Math.floor(Date.now() / 1000), 11));
		put(AT.checksum, ' '.repeat(8));
		put(AT.kind, name.endsWith('/') ? '5' : '0');
		put(AT.magic, 'ustar  ');
		const checksum = bytes.subarray(start, start + BLOCK).reduce((sum, byte) => sum + byte, 0);
		put(AT.checksum, `${octal(checksum, 6)}\0`);
		bytes.set(data, start + BLOCK);
		start += BLOCK + padded(data.length);
	}
	return bytes;
}

function unpack(bytes: Uint8Array): Entry[] {
	const entries: Entry[] = [];
	let start = 0;
	const field = (at: number, length: number): string =>
		new TextDecoder().decode(bytes.subarray(start + at, start + at + length)).split('\0')[0];
	do {
		const [name, kind] = [field(0, LONGEST_NAME), field(AT.kind, 1)];
		const size = parseInt(field(AT.size, 12), 8);
		const isPlain = field(AT.magic, 5) === 'ustar' && /^[05x]$/.test(kind) && size >= 0;
		if (!isPlain || field(AT.prefix, 1) || name.includes('../')) throw new Error('beyond us');
		const data = bytes.slice(start + BLOCK, start + BLOCK + size);
		// Python's `tarfile` puts exact times in an entry of kind `x`.
		if (kind !== 'x') entries.push({ name, mode: parseInt(field(AT.mode, 8), 8), data });
		start += BLOCK + padded(size);
	} while (bytes[start]);
	return entries;
}

async function through(
	program: string,
	bytes: Uint8Array,
	place: CommandContext
): Promise<Uint8Array> {
	const [from, to] = program === 'gzip' ? [SCRATCH, `${SCRATCH}.gz`] : [`${SCRATCH}.gz`, SCRATCH];
	try {
		await place.fs.writeFile(from, bytes);
		await place.exec?.(program, { cwd: place.cwd, args: [from] });
		return await place.fs.readFileBuffer(to);
	} finally {
		for (const path of [from, to]) await place.fs.rm(path, { force: true });
	}
}

async function perform(request: Request, place: CommandContext): Promise<Entry[]> {
	const { flags, archive, folder, names } = request;
	const { fs } = place;
	if (flags.includes('c') !== names.length > 0 || !/[cxt]/.test(flags))
		throw new Error('beyond us');
	if (flags.includes('c')) {
		const entries: Entry[] = [];
		for (const name of names) entries.push(...(await gather(name, folder, place)));
		const bytes = pack(entries);
		await fs.writeFile(archive, flags.includes('z') ? await through('gzip', bytes, place) : bytes);
		return entries;
	}
	const bytes = await fs.readFileBuffer(archive);
	const isGzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
	const entries = unpack(isGzipped ? await through('gunzip', bytes, place) : bytes);
	await fs.stat(folder);
	for (const { name, mode, data } of flags.includes('x') ? entries : []) {
		const path = fs.resolvePath(folder, `./${name}`);
		await fs.mkdir(name.endsWith('/') ? path : fs.resolvePath(path, '..'), { recursive: true });
		if (name.endsWith('/')) continue;
		await fs.writeFile(path, data);
		await fs.chmod(path, mode);
	}
	return entries;
}

/** Null where it should stand in: for other options, or files that a stand-in would have made. */
export async function tar(args: string[], place: CommandContext): Promise<ExecResult | null> {
	const request = requestOf(args, place);
	const entries = request && (await perform(request, place).catch(() => null));
	if (!request || !entries) return null;
	const listed = /[tv]/.test(request.flags) ? entries : [];
	return { stdout: listed.map(({ name }) => `${name}\n`).join(''), stderr: '', exitCode: 0 };
}
