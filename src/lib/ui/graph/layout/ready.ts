import type { DagSpec } from '$lib/engine/contracts/spec';
import { Outline } from '../outline';
import { requestFor, shapeOf } from '../shape';
import { layOutWithDagre } from './dagre';
import type { GraphLayout } from './types';

/** The layouts that a graph opens with, wide and narrow, for a page to ship prerendered. */
export function readyLayouts(dag: DagSpec): GraphLayout[] {
	const shape = shapeOf(new Outline(dag));
	return (['LR', 'TB'] as const).map((direction) => layOutWithDagre(requestFor(shape, direction)));
}
