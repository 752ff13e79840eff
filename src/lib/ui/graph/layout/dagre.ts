import { layout } from 'dagre-d3-es/src/dagre/index.js';
import { Graph } from 'dagre-d3-es/src/graphlib/index.js';
import { alongFlow, routeBetween } from './route';
import {
	JOIN_SIZE,
	keyOf,
	LABEL_HEIGHT,
	MARGIN,
	type Box,
	type GraphLayout,
	type LayoutRequest,
	type Point,
	type Size
} from './types';

/** Dagre's own bounds leave out the edges that go round everything else. */
function cropToContent(graph: Graph): Size {
	const items: (Point & Partial<Size>)[] = [
		...graph.nodes().map((node) => graph.node(node)),
		...graph.edges().flatMap((edge) => {
			const label = graph.edge(edge);
			return [...label.points.slice(1, -1), ...('x' in label ? [label] : [])];
		})
	];
	const crop = (axis: keyof Point, side: keyof Size): number => {
		const ends = items.flatMap((item) =>
			[-0.5, 0.5].map((half) => item[axis] + half * (item[side] ?? 0))
		);
		const start = ends.reduce((a, b) => Math.min(a, b)) - MARGIN;
		for (const item of items) item[axis] -= start;
		return Math.ceil(ends.reduce((a, b) => Math.max(a, b)) - start) + MARGIN;
	};
	return { width: crop('x', 'width'), height: crop('y', 'height') };
}

export function layOutWithDagre(request: LayoutRequest): GraphLayout {
	const { direction, nodes, edges } = request;
	const framed = nodes.some(([width]) => width === 0);
	const graph = new Graph({ compound: true });
	graph.setGraph({
		rankdir: direction,
		// Dagre has no padding for frames: theirs comes out of these gaps.
		nodesep: direction === 'LR' ? 28 : 20,
		edgesep: framed ? 26 : 14,
		ranksep: framed ? 40 : direction === 'LR' ? 52 : 46
	});
	for (const [index, [width, height, parent]] of nodes.entries()) {
		graph.setNode(`n${index}`, width > 0 ? { width, height } : {});
		if (parent >= 0) graph.setParent(`n${index}`, `n${parent}`);
	}
	for (const [from, to, width] of edges) {
		const label = width > 0 ? { width, height: LABEL_HEIGHT, labelpos: 'c' } : {};
		graph.setEdge(`n${from}`, `n${to}`, label);
	}
	layout(graph, {});

	const size = cropToContent(graph);

	const flow = (point: Point): Point => alongFlow(direction, point);
	const rankOf = (centre: Point): number => Math.round(flow(centre).x);
	const centres: Box[] = nodes.map((_, index) => graph.node(`n${index}`));
	const labels = edges.map(([from, to, width]): Box | null =>
		width > 0 ? graph.edge(`n${from}`, `n${to}`) : null
	);
	/** How deep each rank is along the flow. Edges cross a rank straight, and bend between ranks. */
	const depths = new Map<number, number>();
	for (const box of [...centres.filter((_, index) => nodes[index][0] > 0), ...labels]) {
		if (!box) continue;
		const depth = direction === 'LR' ? box.width : box.height;
		depths.set(rankOf(box), Math.max(depth, depths.get(rankOf(box)) ?? 0));
	}
	const crossing = (point: Point, sign: number): Point[] => {
		const depth = depths.get(rankOf(point));
		const { x, y } = flow(point);
		return depth ? [-sign, sign].map((side) => flow({ x: x + (side * depth) / 2, y })) : [];
	};

	const boxes = centres.map((centre, index): Box => {
		// Cards of one column share a width, which lines their ports up.
		const stretches = direction === 'LR' && nodes[index][0] > JOIN_SIZE;
		const width = stretches ? depths.get(rankOf(centre))! : centre.width;
		const { x, y, height } = centre;
		return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
	});
	const routes = edges.map(([from, to], index) => {
		const points: Point[] = graph.edge(`n${from}`, `n${to}`).points;
		const sign = Math.sign(rankOf(centres[to]) - rankOf(centres[from]));
		const through = [centres[from], ...points.slice(1, -1), centres[to]].flatMap((point) =>
			crossing(point, sign)
		);
		const label = labels[index];
		const middle = label && { x: label.x, y: label.y };
		return routeBetween(direction, boxes[from], boxes[to], through, middle);
	});
	return { key: keyOf(request), direction, ...size, boxes, routes };
}
