/** Drag, wheel and pinch. Loaded after the page is playable. */
import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { LARGEST_SCALE, type Camera } from './camera.svelte';

export interface GestureOptions {
	/** The graph sits in a page that scrolls, so a plain wheel or swipe belongs to the page. */
	inPage: boolean;
	onmoving: (moving: boolean) => void;
}

export function followGestures(
	pane: HTMLElement,
	camera: Camera,
	{ inPage, onmoving }: GestureOptions
): void {
	const selection = select(pane);
	const wanted = (event: MouseEvent | TouchEvent): boolean => {
		if ('touches' in event) return !inPage || camera.cropped || event.touches.length > 1;
		return event.type === 'wheel' ? !inPage || event.ctrlKey || event.metaKey : event.button === 0;
	};
	const behaviour = zoom<HTMLElement, unknown>()
		.clickDistance(5)
		.filter((event: MouseEvent | TouchEvent) => {
			// The camera also moves by itself, so each gesture starts from where it is now.
			const { x, y, k } = camera.transform;
			selection.property('__zoom', zoomIdentity.translate(x, y).scale(k));
			behaviour.scaleExtent([camera.smallestScale, LARGEST_SCALE]);
			return wanted(event);
		})
		.on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
			onmoving(true);
			camera.moveTo(transform);
		})
		.on('end', () => onmoving(false));
	selection.call(behaviour).on('dblclick.zoom', null);
}
