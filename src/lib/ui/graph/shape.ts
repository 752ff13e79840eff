/** What the graph shows of a DAG, given which groups are closed: nodes and edges, with no places. */
import { cardSize, groupCard, taskCard, type Card } from './card';
import { JOIN_SIZE, type Direction, type LayoutRequest } from './layout/types';
import type { Outline } from './outline';
import { NOTE, shorten, textWidth } from './text';
import { entryOf, exitOf, wireKey, wiresOf } from './wires';

/** In a DAG with more tasks than this, groups start closed. */
const MANY_TASKS = 120;
const WIDEST_LABEL = 180;

interface Nested {
	id: string;
	/** The index of the frame around it, or -1. */
	parent: number;
}

export type CardNode = Nested & { kind: 'task' | 'group'; card: Card; tasks: string[] };
export type ShapeNode = CardNode | (Nested & ({ kind: 'frame'; label: string } | { kind: 'join' }));

export interface ShapeEdge {
	/** Indexes into the nodes. */
	from: number;
	to: number;
	label: string | null;
}

export interface Shape {
	/** A frame comes before what it holds. */
	nodes: ShapeNode[];
	edges: ShapeEdge[];
	/** The node that stands for each task on screen. */
	nodeOf: Map<string, number>;
}

export interface ShapeOptions {
	/** Groups that the user has opened (true) or closed. */
	opened?: ReadonlyMap<string, boolean>;
	onlyUpstreamOf?: string | null;
}

export const isCard = (node: ShapeNode): node is CardNode => 'card' in node;

export function shapeOf(outline: Outline, { opened, onlyUpstreamOf }: ShapeOptions = {}): Shape {
	const kept =
		onlyUpstreamOf && outline.tasks.has(onlyUpstreamOf) ? outline.ancestry(onlyUpstreamOf) : null;
	const shown = (task: string): boolean => kept?.has(task) ?? true;
	const startOpen = (kept ?? outline.tasks).size <= MANY_TASKS;

	const nodes: ShapeNode[] = [];
	const groupNodes = new Map<string, number>();
	/** The innermost open frame of a group's lineage, or the first closed group in it. */
	const enter = (group: string | null): number => {
		let parent = -1;
		for (const spec of outline.lineage(group)) {
			const { id, label } = spec;
			if (!groupNodes.has(id)) {
				groupNodes.set(id, nodes.length);
				if (opened?.get(id) ?? startOpen) {
					nodes.push({ kind: 'frame', id, parent, label: spec.expand ? `${label} [ ]` : label });
				} else {
					const tasks = outline.members(id).flatMap((task) => (shown(task.id) ? [task.id] : []));
					nodes.push({ kind: 'group', id, parent, tasks, card: groupCard(spec, tasks.length) });
				}
			}
			parent = groupNodes.get(id)!;
			if (nodes[parent].kind === 'group') break;
		}
		return parent;
	};
	const place = (group: string | null, make: (parent: number) => ShapeNode): number => {
		const parent = enter(group);
		return nodes[parent]?.kind === 'group' ? parent : nodes.push(make(parent)) - 1;
	};

	const nodeOf = new Map<string, number>();
	for (const task of outline.dag.tasks.filter(({ id }) => shown(id))) {
		const { id } = task;
		const card = taskCard(outline, task);
		nodeOf.set(
			id,
			place(task.group, (parent) => ({ kind: 'task', id, parent, card, tasks: [id] }))
		);
	}

	const joinGroups = new Map(
		outline.dag.groups.flatMap(({ id }) => [[entryOf(id), id] as const, [exitOf(id), id] as const])
	);
	const joins = new Map<string, number>();
	const endOf = (id: string): number | undefined => {
		const group = joinGroups.get(id);
		if (group === undefined) return nodeOf.get(id);
		if (!joins.has(id))
			joins.set(
				id,
				place(group, (parent) => ({ kind: 'join', id, parent }))
			);
		return joins.get(id);
	};

	const labels = new Map(
		outline.dag.labels.map(([from, to, text]) => [wireKey({ from, to }), text])
	);
	const edges = new Map<string, ShapeEdge>();
	for (const wire of wiresOf(outline, shown)) {
		const [from, to] = [endOf(wire.from), endOf(wire.to)];
		if (from === undefined || to === undefined || from === to) continue;
		const key = `${from} ${to}`;
		edges.set(key, { from, to, label: labels.get(wireKey(wire)) || edges.get(key)?.label || null });
	}
	return { nodes, edges: [...edges.values()], nodeOf };
}

export const labelText = (label: string): string => shorten(label, WIDEST_LABEL, NOTE);
export const labelWidth = (label: string): number => textWidth(labelText(label), NOTE) + 14;

export function requestFor({ nodes, edges }: Shape, direction: Direction): LayoutRequest {
	return {
		direction,
		nodes: nodes.map((node) => {
			const side = node.kind === 'join' ? JOIN_SIZE : 0;
			const [width, height] = isCard(node) ? cardSize(node.card) : [side, side];
			return [width, height, node.parent];
		}),
		edges: edges.map(({ from, to, label }) => [from, to, label === null ? 0 : labelWidth(label)])
	};
}
