import type { Trace } from '../engine/contracts/trace';
import { END } from '../engine/trace/lookup';
import { dagAccount } from './accounts/dag';
import { traceBack } from './chain';
import type { ExplainOptions, Explanation } from './explanation';
import { Scene } from './scene';

/** Why a DAG starts no run at the cursor. */
export function explainDag(trace: Trace, dag: string, options: ExplainOptions = {}): Explanation {
	const scene = new Scene(trace, dag, options);
	const account = dagAccount(scene, dag, options.seq ?? END);
	return traceBack(scene, null, account, account.clause);
}
