/** `never-runs`: no outcome runs this task. */
import type { TaskNode } from '../../engine/graph/dag-graph';
import { instancesOf } from '../../engine/trace/lookup';
import { FINDINGS } from '../../explain/catalogue/findings';
import { say } from '../../explain/phrase';
import type { Path } from '../search/path';
import { endsAs, type Symptom } from './symptom';

/** `path` is any outcome at all. */
export function neverRuns(node: TaskNode, path: Path): Symptom {
	const names = { task: node.id, rule: node.spec.triggerRule };
	const byRule = path.reasons[node.index]?.kind === 'rule';
	return {
		kind: 'never-runs',
		node,
		path,
		message: byRule ? say(FINDINGS.neverRuns, names) : say(FINDINGS.neverChosen, names),
		shows: (run) =>
			endsAs(run, node, path.states[node.index]) &&
			instancesOf(run, node.id).every((index) => run.instances[index].history.at(-1)?.tries === 0)
	};
}
