/**
 * A snapshot of Python's memory, less the pages that are still as WebAssembly sets them up. That
 * leaves a third of it to download and copy.
 *
 * Layout: the number of pages and the size of Pyodide's header; the header; a byte for each page,
 * which says whether it is kept; the kept pages.
 */
const PAGE = 4096;
const HEADER_AT = 8;

const pageOf = (memory: Uint8Array, page: number): Uint8Array =>
	memory.subarray(page * PAGE, (page + 1) * PAGE);

/**
 * `snapshot` is Pyodide's, whose second word says where the memory begins in it. `initial` is that
 * memory before any code ran.
 */
export function packImage(snapshot: Uint8Array, initial: Uint8Array): Uint8Array {
	const header = snapshot.subarray(0, new Uint32Array(snapshot.buffer)[1]);
	const memory = snapshot.subarray(header.length);
	const pages = Array.from({ length: memory.length / PAGE }, (_, page) => pageOf(memory, page));
	const kept = pages.map((bytes, page) =>
		bytes.some((byte, at) => byte !== initial[page * PAGE + at])
	);
	const parts = [
		new Uint8Array(Uint32Array.of(pages.length, header.length).buffer),
		header,
		Uint8Array.from(kept, Number),
		...pages.filter((_, page) => kept[page])
	];
	const image = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
	parts.reduce((at, part) => (image.set(part, at), at + part.length), 0);
	return image;
}

export interface MemoryImage {
	/** Pyodide's snapshot without its memory. */
	header: Uint8Array;
	/** `memory` is that of a module whose Python has not started. */
	writeTo(memory: Uint8Array): void;
}

export function unpackImage(image: Uint8Array): MemoryImage {
	const [count, headerSize] = new Uint32Array(image.buffer, image.byteOffset, 2);
	const keptAt = HEADER_AT + headerSize;
	return {
		header: image.slice(HEADER_AT, keptAt),
		writeTo(memory) {
			const pages = image.subarray(keptAt + count);
			let next = 0;
			for (const [page, isKept] of image.subarray(keptAt, keptAt + count).entries()) {
				if (isKept) memory.set(pageOf(pages, next++), page * PAGE);
			}
		}
	};
}
