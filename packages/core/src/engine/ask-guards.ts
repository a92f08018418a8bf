import { ASK_AGAIN, type RetryGuard } from '../api/guard.js';
import { throwIfAborted } from '../runtime/abort.js';
import { isThenable } from '../runtime/promises.js';
import { findStop, type Stop } from './decide.js';
import type { GuardVerdict } from './guard-request.js';
import type { Permits } from './permits.js';
import type { Steps } from './steps.js';
import { awaitPromise } from './waits.js';

/** Gets every guard's permit for this step, or returns the reason to stop. */
export function* askGuards(
  permits: Permits | undefined,
  step: RetryGuard.Step,
  key: string | undefined,
  mayQueue = true,
): Steps<Stop | undefined> {
  if (!permits) return undefined;
  const { history } = permits;
  // Guards approve a retry before its wait. If the target has changed since, ask again.
  if (step === 'retry' && !permits.hasWaitPermitFor(key)) {
    permits.settle('unused');
    const stop = yield* askGuards(permits, 'wait', key, mayQueue);
    if (stop) return stop;
  }

  let refusal = permits.askAll(step, key, mayQueue);
  if (isThenable(refusal)) {
    refusal = (yield* awaitPromise(history, refusal, 'a guard that waits')) as GuardVerdict;
    const stop = !refusal && step === 'retry' && findStop(history);
    if (stop) refusal = stop;
  }
  throwIfAborted(history.plan.signals);
  if (step !== 'wait') refusal ??= permits.confirm();
  if (!refusal) return undefined;
  permits.takeBack();
  return refusal === ASK_AGAIN ? yield* askGuards(permits, step, key, mayQueue) : refusal;
}
