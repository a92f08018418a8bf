import type { RetryGuard } from '../api/guard.js';
import { findAborted, throwIfAborted } from '../runtime/abort.js';
import { isThenable } from '../runtime/promises.js';
import { muteErrors } from '../runtime/streams.js';
import { announceAttempt, announceBackOff } from './announce.js';
import { askGuards } from './ask-guards.js';
import { Attempt } from './attempt.js';
import { makeAttempt } from './make-attempt.js';
import { chooseTarget } from './choose-target.js';
import { decide, findStop, type FailedAttempt, type Stop } from './decide.js';
import { endOnAbortOrFault, giveUp } from './ending.js';
import type { History } from './history.js';
import { passOnGiveUpIn } from './inner-runs.js';
import type { Success } from './judge.js';
import { hasListeners, notify } from './notify.js';
import { succeeded, type Outcome } from './outcome.js';
import { Permits } from './permits.js';
import type { Step, Steps } from './steps.js';
import { awaitPromise, sleepFor } from './waits.js';

/**
 * The engine. It makes every decision about one run, and never sleeps or calls the operation: it
 * gives a {@link Step} to its driver, the code in `drivers`, which performs it and reports the
 * outcome.
 */
export class Run {
  readonly #history: History;
  readonly #steps: Steps<Step>;
  /** The guards' permits for the next attempt. */
  #permits: Permits | undefined;

  /** `begun` is an attempt that has already started. Pass its outcome to the first `next`. */
  constructor(history: History, begun?: Attempt) {
    this.#history = history;
    this.#steps = this.#run(begun);
    if (begun) this.next();
  }

  /** The first step, or the one that follows a step with this outcome. */
  next(outcome: Outcome = succeeded(undefined)): Step {
    return this.#steps.next(outcome).value;
  }

  *#run(begun: Attempt | undefined): Steps<Step> {
    const history = this.#history;
    let failure: FailedAttempt | undefined;
    try {
      let attemptOrStop = begun ?? (yield* this.#admit()) ?? this.#createAttempt();
      while (attemptOrStop instanceof Attempt) {
        const judgement = yield* makeAttempt(history, attemptOrStop);
        if (judgement.kind === 'success') return this.#succeed(judgement);

        failure = judgement;
        const delayOrStop = decide(history, failure);
        const stop = typeof delayOrStop === 'number' ? yield* this.#wait(delayOrStop) : delayOrStop;
        attemptOrStop = stop ?? (yield* this.#admit()) ?? this.#createAttempt();
      }
      this.#permits?.settle('unused');
      return yield* giveUp(history, attemptOrStop, failure?.innerGiveUp);
    } catch (abortOrFault) {
      this.#permits?.settle('unused');
      return endOnAbortOrFault(history, abortOrFault);
    }
  }

  /** Checks the limits, hooks and guards, and gives the reason if one forbids the next attempt. */
  #admit(): Steps<Stop | undefined> {
    this.#checkAbort();
    return this.#history.attempts === 0 ? this.#askGuards('first-attempt') : this.#admitRetry();
  }

  *#admitRetry(): Steps<Stop | undefined> {
    return (
      findStop(this.#history) ?? (yield* this.#callHooks()) ?? (yield* this.#askGuards('retry'))
    );
  }

  #createAttempt(): Attempt {
    const history = this.#history;
    history.countAttempt();
    const attempt = new Attempt(history.plan, history.call, history, this.#permits);
    this.#permits = undefined;
    history.results.discardRejected();
    return attempt;
  }

  #succeed({ attempt, value }: Success): Step {
    if (this.#history.plan.isDeferred?.(value)) {
      // The result is an Observable, whose work starts only when somebody subscribes.
      attempt.end('unused');
    } else {
      passOnGiveUpIn(attempt, value);
      attempt.succeed();
      announceAttempt(this.#history, true, value);
    }
    this.#history.idempotencyKey?.onSuccess();
    this.#history.results.end(value);
    return { do: 'return', value };
  }

  /** Waits for a retry, unless a guard refuses that. */
  *#wait(shortest: number): Steps<Stop | undefined> {
    const refusal = yield* this.#askGuards('wait');
    if (refusal) return refusal;
    const { plan, rotation, results } = this.#history;
    const { drains, beforeWait = muteErrors } = plan;
    const delay = rotation?.delayFor(rotation.chosen) ?? shortest;
    announceBackOff(this.#history, delay);
    this.#checkAbort();
    if (findAborted(drains)) return undefined;
    if (results.rejected) beforeWait(results.rejected.value);
    return yield* sleepFor(this.#history, delay);
  }

  /** Calls the `beforeRetry` hooks, and then checks the limits again. */
  *#callHooks(): Steps<Stop | undefined> {
    const history = this.#history;
    const { listeners } = history.plan;
    if (!hasListeners(listeners)) return undefined;
    const state = history.toState(history.attempts);
    for (const listener of listeners) {
      const promise = listener.beforeRetry?.(state);
      if (isThenable(promise)) yield* awaitPromise(history, promise, 'an async beforeRetry');
      else this.#checkAbort();
    }
    notify([], 'beforeRetry', state);
    this.#checkAbort();
    return findStop(history);
  }

  /** Asks the guards. With targets, this also chooses the next target. */
  #askGuards(step: RetryGuard.Step): Steps<Stop | undefined> {
    const history = this.#history;
    const permits = (this.#permits ??= Permits.for(history));
    return history.rotation
      ? chooseTarget(history, permits, step)
      : askGuards(permits, step, history.plan.key);
  }

  /** Call this after any user's code, which may have aborted the run. */
  #checkAbort(): void {
    throwIfAborted(this.#history.plan.signals);
  }
}
