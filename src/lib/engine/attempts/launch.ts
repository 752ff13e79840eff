import type { Instance } from '../deployment/instance';
import type { Claim } from '../deployment/slots';
import { previouslySkipped } from '../rules/previous-skip';
import { Attempt } from './attempt';
import { clearXComs } from './xcoms';

/** A conf that the params refuse stops an attempt before it has cleared the last one's XComs. */
function failsOnParams({ run, xcoms }: Instance): boolean {
	const { conf } = run.trace;
	// Only a deploy can make them refuse a conf that an earlier attempt ran with.
	if (xcoms.size === 0 || conf === '{}' || run.deployment.folders.length < 2) return false;
	return run.deployment.runtime.confProblem(run.dag.id, conf) !== null;
}

/** Puts an instance that has been given its slots to work. */
export async function launch(claim: Claim): Promise<void> {
	const { instance, reason, waited } = claim;
	// An attempt launched just before it may have cleared or skipped it.
	if (instance.claim !== claim) return;
	const { now, behaviour } = instance.run.deployment;
	const skip = behaviour.schedulerReadsSkipKey ? null : previouslySkipped(instance);
	if (skip) return instance.set('skipped', skip);
	if (!instance.work && !failsOnParams(instance)) clearXComs(instance);
	instance.set('running', waited ? { kind: 'started-again', after: 'slot' } : reason);
	if (instance.work) return instance.work.resume();
	if (instance.reschedules === 0) {
		instance.setDates(now, null);
		if (!behaviour.sensorTimeoutSpansRetries) instance.firstPoke = null;
	}
	const attempt = new Attempt(instance);
	instance.work = attempt;
	return attempt.begin();
}
