import type { RetryGuard } from '../../api/guard.js';
import { nameOfTarget, type RetryTarget } from '../../api/target.js';
import { propertyOf } from '../../options/objects.js';
import { askGuards } from './ask-guards.js';
import { findStop, type Stop } from '../decisions/decide.js';
import type { History } from '../history.js';
import type { Permits } from './permits.js';
import { toSteps, type Steps } from '../steps/steps.js';
import { sleepFor } from '../waiting/sleep.js';

/**
 * Chooses the first target that the guards let through at once, or else waits for the one that
 * should be free soonest. Gives the first refusal if all are refused.
 */
export function* chooseTarget(
  history: History,
  permits: Permits | undefined,
  step: RetryGuard.Step,
): Steps<Stop | undefined> {
  const rotation = history.rotation!;
  const { candidates } = rotation;
  // At the step 'wait', do not sleep here: `Run` sleeps afterwards.
  const sleepBefore = (target: RetryTarget): number =>
    step === 'wait' ? 0 : rotation.delayFor(target);
  const ask = (target: RetryTarget, mayQueue: boolean): Steps<Stop | undefined> =>
    toSteps(askGuards(permits, step, nameOfTarget((rotation.chosen = target)), mayQueue));

  const expectedWaits = new Map(candidates.map((target) => [target, sleepBefore(target)]));
  for (const target of candidates.filter((each) => sleepBefore(each) === 0)) {
    const refusal = yield* ask(target, false);
    if (!refusal) return undefined;
    expectedWaits.set(target, Number(propertyOf(refusal.error, 'retryAfter')) || 0);
  }

  let firstRefusal: Stop | undefined;
  for (const target of candidates.sort((a, b) => expectedWaits.get(a)! - expectedWaits.get(b)!)) {
    const millis = sleepBefore(target);
    if (millis > 0) {
      if (millis >= history.timeLeft) continue;
      const stop = (yield* sleepFor(history, millis)) ?? findStop(history);
      if (stop) return stop;
    }
    const refusal = yield* ask(target, true);
    if (!refusal) return undefined;
    // The wait for this target may have lasted until the timeout or a drain.
    const stop = step !== 'first-attempt' && findStop(history);
    if (stop) return stop;
    firstRefusal ??= refusal;
  }
  return firstRefusal ?? { reason: 'timeout' };
}
