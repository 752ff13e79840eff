/** The buttons in Airflow's UI that lead from a task to another DAG's run. */
import type { Instance } from '../deployment/instance';
import { pushXCom } from './xcoms';

/** Stores the button's address as an XCom, whether or not the attempt succeeded. */
export function pushLink(instance: Instance): void {
	const { run, spec, xcoms } = instance;
	if (!spec.link || !run.deployment.behaviour.linksAreXComs) return;
	const [name, runId] =
		spec.link.how === 'triggers'
			? ['TriggerDagRunLink', JSON.parse(xcoms.get('trigger_run_id')?.value ?? '"None"')]
			: ['ExternalDagLink', run.trace.runId];
	pushXCom(instance, `_link_${name}`, JSON.stringify(`/dags/${spec.link.dag}/runs/${runId}`));
}
