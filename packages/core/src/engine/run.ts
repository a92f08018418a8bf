import { findAborted, throwIfAborted } from '../runtime/abort.js';
import { muteErrors } from '../runtime/streams.js';
import { Admission } from './admission/admission.js';
import { Attempt } from './attempts/attempt.js';
import { hedgeAttempt } from './attempts/hedge-hook.js';
import { judge, type Success } from './attempts/judge.js';
import { decide, findStop, type FailedAttempt } from './decisions/decide.js';
import type { Stop } from './decisions/stop.js';
import { endOnAbortOrFault, giveUp } from './decisions/ending.js';
import { passOnGiveUpIn } from './decisions/inner-runs.js';
import { announceAttempt, announceBackOff } from './events/announce.js';
import type { History } from './history.js';
import { succeeded, type Outcome } from './steps/outcome.js';
import { isSteps, type Step, type Steps } from './steps/steps.js';
import { beginSleep, endSleep, sleepFor } from './waiting/sleep.js';

/**
 * The engine. It makes every decision about one run, and never sleeps or calls the operation: it
 * gives a {@link Step} to its driver, the code in `drivers`, which performs it and reports the
 * outcome.
 */
export class Run {
  readonly #steps: Steps<Step>;

  /** `begun` is an attempt that has already started. Pass its outcome to the first `next`. */
  constructor(history: History, begun?: Attempt) {
    this.#steps = run(history, begun);
    if (begun) this.next();
  }

  /** The first step, or the one that follows a step with this outcome. */
  next(outcome: Outcome = succeeded(undefined)): Step {
    return this.#steps.next(outcome).value;
  }
}

/** Attempts and sleeps are yielded here, since a nested generator would cost time and memory. */
function* run(history: History, attempt: Attempt | undefined): Steps<Step> {
  const admission = new Admission(history);
  let failure: FailedAttempt | undefined;
  try {
    // A first attempt seldom waits, so this makes a generator only if it must.
    const admitted = attempt ? undefined : admission.admitFirstAttempt();
    let stop = isSteps(admitted) ? yield* admitted : admitted;
    while (!stop) {
      attempt ??= beginAttempt(history, admission);
      const judgement = history.plan.hedge
        ? yield* hedgeAttempt(attempt)
        : judge(history, attempt, yield { do: 'attempt', attempt });
      if (judgement.kind === 'success') return succeed(history, judgement);
      attempt = undefined;
      failure = judgement;

      do {
        const delay = yield* prepareWait(history, admission, failure);
        if (typeof delay !== 'number') stop = delay;
        else if (history.plan.sleep) stop = yield* sleepFor(history, delay);
        else stop = endSleep(history, yield beginSleep(history, delay));
        stop ??= yield* admission.admitRetry();
        // If guards refuse a free move to another target, an ordinary retry may still be made.
      } while (stop && history.route?.cancelMove());
    }
    admission.release();
    return yield* giveUp(history, stop, failure?.innerGiveUp);
  } catch (abortOrFault) {
    admission.release();
    return endOnAbortOrFault(history, abortOrFault);
  }
}

function beginAttempt(history: History, admission: Admission): Attempt {
  history.countAttempt();
  const attempt = new Attempt(history.plan, history.work, history, admission.takeGrant());
  // One target's answer is returned if the others cannot be reached.
  const mayBeReturned = history.route && history.work.failsWith === 'last-outcome';
  if (!mayBeReturned) history.results.discardRejected();
  return attempt;
}

function succeed(history: History, { attempt, value }: Success): Step {
  if (history.work.isDeferred?.(value)) {
    // The result is an Observable, whose work starts only when somebody subscribes.
    attempt.end('unused');
  } else {
    passOnGiveUpIn(attempt, value);
    attempt.succeed();
    announceAttempt(history, true, value, attempt.isKeptOpen);
  }
  history.results.discardRejected();
  history.endWith(value);
  return { do: 'return', value };
}

/** Gives the delay before a retry, once the policy and the guards agree, or the reason to stop. */
function* prepareWait(
  history: History,
  admission: Admission,
  failure: FailedAttempt,
): Steps<number | Stop> {
  const shortest = decide(history, failure);
  if (typeof shortest !== 'number') return shortest;
  const refusal = yield* admission.admitWait();
  if (refusal) return refusal;
  const { plan, work, route, results } = history;
  const delay = Math.max(shortest, route?.waitFor(admission.candidate!) ?? 0);
  announceBackOff(history, delay);
  throwIfAborted(plan.signals);
  if (findAborted(plan.drains)) return findStop(history)!;
  if (results.rejected && work.beforeWait) work.beforeWait(results.rejected.value);
  else if (results.rejected) muteErrors(results.rejected.value);
  return delay;
}
