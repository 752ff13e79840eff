import type { ELK, ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api';
import { centreOf, routeBetween } from './route';
import {
	keyOf,
	LABEL_HEIGHT,
	MARGIN,
	type Box,
	type GraphLayout,
	type LayoutRequest
} from './types';

const padding = (size: number): string => `[top=${size},left=${size},bottom=${size},right=${size}]`;

const SPACING = {
	'elk.spacing.nodeNode': '28',
	'elk.layered.spacing.nodeNodeBetweenLayers': '80',
	// Otherwise a wide fan pushes its layer far out of sight.
	'elk.layered.spacing.edgeEdgeBetweenLayers': '0'
};

/** Each phase takes its cheapest strategy, since only big graphs come here. */
const OPTIONS = {
	...SPACING,
	'elk.algorithm': 'layered',
	'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
	'elk.json.shapeCoords': 'ROOT',
	'elk.json.edgeCoords': 'ROOT',
	'elk.edgeRouting': 'POLYLINE',
	'elk.layered.thoroughness': '1',
	'elk.layered.layering.strategy': 'LONGEST_PATH_SOURCE',
	'elk.layered.crossingMinimization.greedySwitch.type': 'OFF',
	'elk.layered.nodePlacement.strategy': 'SIMPLE',
	'elk.padding': padding(MARGIN)
};

export async function layOutWithElk(request: LayoutRequest, elk: ELK): Promise<GraphLayout> {
	const { direction } = request;
	const root: ElkNode = {
		id: 'root',
		layoutOptions: { ...OPTIONS, 'elk.direction': direction === 'LR' ? 'RIGHT' : 'DOWN' },
		children: [],
		edges: request.edges.map(([from, to, width], index) => ({
			id: `e${index}`,
			sources: [`${from}`],
			targets: [`${to}`],
			labels:
				width > 0
					? [
							{
								text: ' ',
								width,
								height: LABEL_HEIGHT,
								layoutOptions: { 'elk.edgeLabels.inline': 'true' }
							}
						]
					: []
		}))
	};
	const nodes: ElkNode[] = [];
	for (const [width, height, parent] of request.nodes) {
		const id = `${nodes.length}`;
		const node =
			width > 0
				? { id, width, height }
				: { id, children: [], layoutOptions: { ...SPACING, 'elk.padding': padding(26) } };
		nodes.push(node);
		(nodes[parent] ?? root).children!.push(node);
	}

	const result = await elk.layout(root);
	const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box => ({
		x: Math.round(x),
		y: Math.round(y),
		width,
		height
	});
	const boxes: Box[] = [];
	const collect = (node: ElkNode): void => {
		boxes[Number(node.id)] = boxOf(node);
		node.children?.forEach(collect);
	};
	result.children?.forEach(collect);
	const routes = (result.edges as ElkExtendedEdge[]).map(({ sections, labels }, index) => {
		const [from, to] = request.edges[index];
		const through = sections?.flatMap(({ bendPoints = [] }) => bendPoints) ?? [];
		const label = labels?.length ? centreOf(boxOf(labels[0])) : null;
		return routeBetween(direction, boxes[from], boxes[to], through, label);
	});
	const { width, height } = boxOf(result);
	return { key: keyOf(request), direction, width, height, boxes, routes };
}
