import { createNodeSimulator } from '$lib/sandbox/node';
import { readyLayouts } from '$lib/ui/graph/layout/ready';
import { DEMO_SCENARIOS } from '$lib/ui/site/home/demo';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async () => {
	const simulator = createNodeSimulator();
	try {
		const traces = await Promise.all(DEMO_SCENARIOS.map((each) => simulator.simulate(each)));
		const { dags, importErrors } = traces[0].folders[0].folder;
		if (dags.length === 0) throw new Error(`The demo does not load: ${importErrors[0]?.message}`);
		return { traces, layouts: readyLayouts(dags[0]) };
	} finally {
		simulator.dispose();
	}
};
