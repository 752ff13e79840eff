/** Text sizes by arithmetic, so that a layout made at build time holds in every browser. */

export interface Font {
	size: number;
	/** The width of a Latin character, in ems: exact for code, a generous mean for prose. */
	advance: number;
}

export const NAME: Font = { size: 13, advance: 0.6 };
export const RULE: Font = { size: 10.5, advance: 0.6 };
export const NOTE: Font = { size: 11, advance: 0.58 };

const WIDE = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}]/gu;

export function textWidth(text: string, { size, advance }: Font): number {
	const wide = text.match(WIDE)?.length ?? 0;
	return Math.ceil(size * (wide + ([...text].length - wide) * advance));
}

/** Shortens in the middle, since generated ids often differ only at their end. */
export function shorten(text: string, width: number, font: Font): string {
	if (textWidth(text, font) <= width) return text;
	const characters = [...text];
	const most = Math.min(characters.length - 1, Math.floor(width / (font.size * font.advance)));
	for (let kept = most; kept > 0; kept--) {
		const head = Math.ceil(kept * 0.6);
		const tail = characters.slice(characters.length - (kept - head));
		const short = [...characters.slice(0, head), '…', ...tail].join('');
		if (textWidth(short, font) <= width) return short;
	}
	return '…';
}
