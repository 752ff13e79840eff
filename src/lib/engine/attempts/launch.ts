import type { Claim } from '../deployment/slots';
import { previouslySkipped } from '../rules/previous-skip';
import { Attempt } from './attempt';
import { clearXComs } from './xcoms';

/** Puts an instance that has been given its slots to work. */
export async function launch(claim: Claim): Promise<void> {
	const { instance, reason, waited } = claim;
	// An attempt launched just before it may have cleared or skipped it.
	if (instance.claim !== claim) return;
	const { now, behaviour } = instance.run.deployment;
	const skip = behaviour.schedulerReadsSkipKey ? null : previouslySkipped(instance);
	if (skip) return instance.set('skipped', skip);
	if (!instance.work) clearXComs(instance);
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
