/** Has the browser save a file. */
export function download(content: Blob, name: string): void {
	const href = URL.createObjectURL(content);
	Object.assign(document.createElement('a'), { href, download: name }).click();
	// Safari reads the address some time after the click.
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
