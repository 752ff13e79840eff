import { building } from '$app/environment';
import { createNodeSimulator } from '$lib/sandbox/node';
import { EXAMPLES } from '$lib/ui/examples/examples';
import type { PageServerLoad } from './$types';

/** The built page ships the first example's trace, so a new visitor sees a graph before Python. */
export const load: PageServerLoad = async () => {
	if (!building) return { firstTrace: undefined };
	const simulator = createNodeSimulator();
	try {
		return { firstTrace: await simulator.simulate(EXAMPLES[0].scenario) };
	} finally {
		simulator.dispose();
	}
};
