<!--
@component
Every dependency. In a large graph, neighbours that look alike are drawn as one, so that a leap of
the playhead restyles tens of elements and not thousands.
-->
<script lang="ts">
	import { untrack } from 'svelte';
	import type { TaskState } from '$lib/engine/contracts/vocabulary';
	import Edge from './Edge.svelte';
	import type { Route } from './layout/types';
	import type { Emphasis } from './scene';

	interface Props {
		routes: Route[];
		flows: TaskState[];
		emphases: Emphasis[];
		animated: boolean;
	}

	interface Strand {
		route: Route;
		flow: TaskState;
		emphasis: Emphasis;
	}

	const { routes, flows, emphases, animated }: Props = $props();

	const size = $derived(animated ? 1 : 40);
	const bundles = $derived(
		Array.from({ length: Math.ceil(routes.length / size) }, (_, bundle) =>
			routes.slice(bundle * size, (bundle + 1) * size).map((_, at) => bundle * size + at)
		)
	);

	const lookOf = (edge: number): string => `${flows[edge]} ${emphases[edge]}`;

	function strandsOf(edges: number[]): Strand[] {
		return [...new Set(edges.map(lookOf))].map((look) => {
			const alike = edges.filter((edge) => lookOf(edge) === look);
			const joined = (part: 'path' | 'arrowhead'): string =>
				alike.map((edge) => routes[edge][part]).join('');
			const route = { ...routes[alike[0]], path: joined('path'), arrowhead: joined('arrowhead') };
			return { route, flow: flows[alike[0]], emphasis: emphases[alike[0]] };
		});
	}
</script>

<g>
	{#each bundles as edges, bundle (bundle)}
		{const looks = $derived(edges.map(lookOf).join())}
		{const strands = $derived(looks && edges ? untrack(() => strandsOf(edges)) : [])}
		{#each strands as strand, index (index)}<Edge {...strand} {animated} />{/each}
	{/each}
</g>
