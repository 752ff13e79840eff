export type Direction = 'LR' | 'TB';

export interface Point {
	x: number;
	y: number;
}

export interface Size {
	width: number;
	height: number;
}

export type Box = Point & Size;

/** Numbers alone: no id reaches a layout library, and a rename may need no new layout. */
export interface LayoutRequest {
	direction: Direction;
	/** A frame has no size of its own. `parent` is the index of a frame, or -1. */
	nodes: [width: number, height: number, parent: number][];
	edges: [from: number, to: number, labelWidth: number][];
}

export interface Route {
	/** SVG path data. */
	path: string;
	/** Path data too: transforms by the hundred would slow every frame. */
	arrowhead: string;
	/** The middle of its label. */
	label: Point | null;
}

/** Places for a request's nodes and edges, in its order. */
export interface GraphLayout extends Size {
	key: string;
	direction: Direction;
	boxes: Box[];
	routes: Route[];
}

export const JOIN_SIZE = 8;
export const LABEL_HEIGHT = 20;
/** Around the whole, for the badges that sit on borders. */
export const MARGIN = 16;

export const keyOf = (request: LayoutRequest): string => JSON.stringify(request);
