/** Hands a file to the browser to save. */
export function download(name: string, content: Blob): void {
	const href = URL.createObjectURL(content);
	Object.assign(document.createElement('a'), { href, download: name }).click();
	// Safari reads the address only after the click has returned.
	setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
