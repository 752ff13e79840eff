/**
 * Puts Python back exactly as it was, whatever code did to it since: its memory, the
 * JavaScript values that it holds, and its files. That takes a few milliseconds; a restart, hundreds.
 */
import type { EmscriptenModule, FileNode } from './internals';

type Restore = () => void;

/** All but the unused part of the stack, which is two fifths of it. */
function keepMemory(module: EmscriptenModule): Restore {
	const inUseFrom = module._emscripten_stack_get_current();
	const below = module.HEAPU8.slice(0, module._emscripten_stack_get_end());
	const above = module.HEAPU8.slice(inUseFrom, module._sbrk(0));
	return () => {
		module.HEAPU8.set(below);
		module.HEAPU8.set(above, inUseFrom);
	};
}

function keepHandles(module: EmscriptenModule): Restore {
	const saved: unknown[] = [];
	try {
		for (;;) saved.push(module.__hiwire_get(saved.length));
	} catch {
		// The table has no length to read: its end is where reading fails.
	}
	return () => saved.forEach((value, index) => module.__hiwire_set(index, value));
}

function keepFields(object: object): Restore {
	const saved = { ...object };
	return () => {
		for (const key of Object.keys(object)) {
			if (!Object.hasOwn(saved, key)) Reflect.deleteProperty(object, key);
		}
		Object.assign(object, saved);
	};
}

function keepItems(list: unknown[]): Restore {
	const saved = list.slice();
	return () => void list.splice(0, list.length, ...saved);
}

function keepTree(node: FileNode): Restore[] {
	const { contents } = node;
	if (!contents) return [keepFields(node)];
	if (ArrayBuffer.isView(contents)) {
		const saved = contents.slice();
		return [keepFields(node), () => contents.set(saved)];
	}
	return [keepFields(node), keepFields(contents), ...Object.values(contents).flatMap(keepTree)];
}

function keepFiles({ FS }: EmscriptenModule): Restore[] {
	const { currentPath, nextInode } = FS;
	const open = FS.streams.filter((stream) => stream !== null);
	return [
		...keepTree(FS.root),
		...open.flatMap((stream) => [keepFields(stream), keepFields(stream.shared)]),
		keepItems(FS.nameTable),
		keepItems(FS.streams),
		() => void Object.assign(FS, { currentPath, nextInode })
	];
}

/** Python must be idle, both now and when the returned function is called. */
export function takeCheckpoint(module: EmscriptenModule): Restore {
	const restores = [keepMemory(module), keepHandles(module), ...keepFiles(module)];
	return () => restores.forEach((restore) => restore());
}
