/** The graph as a file that needs nothing else. The serialiser escapes the user's text. */
import textFont from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import codeFont from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?inline';

export type ImageFormat = 'svg' | 'png';

const SVG = 'http://www.w3.org/2000/svg';
const COLOURS = ['color', 'fill', 'stroke'];
const SHAPE = ['fill-opacity', 'stroke-width', 'stroke-opacity', 'opacity'];
const TYPE = ['font-family', 'font-size', 'font-weight', 'text-anchor'];
/** Attributes that mean something only in the page. */
const INTERACTIVE = /^(class|role|tabindex|pathLength|aria-.*|data-(node|menu|tone))$/;
// eslint-disable-next-line no-control-regex -- these are what XML cannot hold
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
/** What Safari allows a canvas. */
const LARGEST_CANVAS = { side: 16_384, area: 4096 ** 2 };

const FONTS = Object.entries({ 'Inter Variable': textFont, 'JetBrains Mono Variable': codeFont })
	.map(([family, url]) => `@font-face{font-family:'${family}';font-weight:100 900;src:url(${url})}`)
	.join('');

/** Turns any CSS colour into `rgba()`, since few SVG readers know `oklab()`. */
function colourConverter(): (colour: string) => string {
	const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
	const known = new Map([['none', 'none']]);
	return (colour) => {
		if (!known.has(colour)) {
			pixel.clearRect(0, 0, 1, 1);
			pixel.fillStyle = colour;
			pixel.fillRect(0, 0, 1, 1);
			const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
			known.set(colour, `rgba(${red},${green},${blue},${(alpha / 255).toFixed(2)})`);
		}
		return known.get(colour)!;
	};
}

function svgOf(scene: SVGSVGElement, background: string): string {
	const toRgba = colourConverter();
	const copy = scene.cloneNode(true) as SVGSVGElement;
	const copies = copy.querySelectorAll('*');
	for (const [index, original] of scene.querySelectorAll('*').entries()) {
		// Symbols take their colour from each use.
		if (original.closest('defs')) continue;
		const style = getComputedStyle(original);
		const take = (name: string, convert = (value: string): string => value): void =>
			copies[index].setAttribute(name, convert(style.getPropertyValue(name)));
		COLOURS.forEach((name) => take(name, toRgba));
		SHAPE.forEach((name) => take(name));
		if (original.matches('text')) TYPE.forEach((name) => take(name));
		if (original.matches('rect')) take('stroke-dasharray');
	}
	copy
		.querySelectorAll('.unset, [data-tone=none]:not(.dimmed) > .track')
		.forEach((each) => each.remove());
	for (const element of [copy, ...copies]) {
		for (const name of element.getAttributeNames())
			if (INTERACTIVE.test(name)) element.removeAttribute(name);
	}

	const fonts = document.createElementNS(SVG, 'style');
	fonts.textContent = `${FONTS}text{font-variant-ligatures:none}`;
	const backdrop = document.createElementNS(SVG, 'rect');
	Object.entries({ width: '100%', height: '100%', fill: toRgba(background) }).forEach(
		([name, value]) => backdrop.setAttribute(name, value)
	);
	copy.prepend(fonts, backdrop);
	return new XMLSerializer().serializeToString(copy).replace(NOT_XML, '\ufffd');
}

async function pngOf(svg: Blob, width: number, height: number): Promise<Blob> {
	const image = new Image();
	image.src = URL.createObjectURL(svg);
	await image.decode().finally(() => URL.revokeObjectURL(image.src));
	const { side, area } = LARGEST_CANVAS;
	const scale = Math.min(2, side / Math.max(width, height), Math.sqrt(area / (width * height)));
	const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
	canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
	return canvas.convertToBlob();
}

export async function imageOf(
	scene: SVGSVGElement,
	background: string,
	format: ImageFormat
): Promise<Blob> {
	const svg = new Blob([svgOf(scene, background)], { type: 'image/svg+xml' });
	return format === 'svg'
		? svg
		: pngOf(svg, scene.viewBox.baseVal.width, scene.viewBox.baseVal.height);
}
