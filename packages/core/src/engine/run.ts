import { ASK_AGAIN, type RetryGuard } from '../api/guard.js';
import type { GiveUp } from '../nesting/give-ups.js';
import { findAborted, isAbortReason, throwIfAborted } from '../runtime/abort.js';
import { isThenable } from '../runtime/promises.js';
import { muteErrors } from '../runtime/streams.js';
import { announceAttempt, announceBackOff } from './announce.js';
import { Attempt } from './attempt.js';
import { decide, findStop, isRetryable, judgeResult, NOT_RETRYABLE, type Stop } from './decide.js';
import { giveUp, interrupt } from './ending.js';
import type { GuardVerdict } from './guard-request.js';
import type { History } from './history.js';
import { findInnerGiveUp, passOnGiveUpIn } from './inner-runs.js';
import { hasListeners, notify } from './notify.js';
import { succeeded, type Outcome } from './outcome.js';
import { Permits } from './permits.js';
import { sleepInFull } from './sleep.js';
import type { Step, Steps } from './steps.js';

/**
 * The engine. It makes every decision about one run, and never sleeps or calls the operation: it
 * answers each outcome that its driver reports with the next {@link Step}.
 */
export class Run {
  readonly #history: History;
  readonly #steps: Steps<Step>;
  /** For the coming attempt. */
  #permits: Permits | undefined;
  /** The inner run that the latest failure came from, if one gave up. */
  #innerGiveUp: GiveUp | undefined;

  /** `begun` is an attempt that began without this run. The first `next` must give its outcome. */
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
    try {
      let next = begun ?? (yield* this.#admit()) ?? this.#startAttempt();
      while (next instanceof Attempt) {
        const outcome = yield { do: 'attempt', attempt: next };
        const failure = this.#findFailure(next, outcome);
        if (!failure) return this.#succeed(next, outcome);

        const delay = this.#decideAfter(next, failure.error);
        const stop = typeof delay === 'number' ? yield* this.#wait(delay) : delay;
        next = stop ?? (yield* this.#admit()) ?? this.#startAttempt();
      }
      this.#permits?.settle('unused');
      return yield* giveUp(this.#history, next, this.#innerGiveUp);
    } catch (abortOrFault) {
      this.#permits?.settle('unused');
      return interrupt(this.#history, abortOrFault);
    }
  }

  /** Asks all that may forbid the next attempt, and gives the reason if something does. */
  #admit(): Steps<Stop | undefined> {
    this.#checkAbort();
    return this.#history.attempts === 0 ? this.#askGuards('first-attempt') : this.#admitRetry();
  }

  *#admitRetry(): Steps<Stop | undefined> {
    return (
      findStop(this.#history) ?? (yield* this.#callHooks()) ?? (yield* this.#askGuards('retry'))
    );
  }

  #startAttempt(): Attempt {
    const history = this.#history;
    const attempt = new Attempt(history.plan, history.call, history, this.#permits);
    history.countAttempt();
    this.#permits = undefined;
    this.#history.results.discardRejected();
    return attempt;
  }

  /** What the attempt failed with: its error, or one that stands for a rejected result. */
  #findFailure(attempt: Attempt, outcome: Outcome): { readonly error: unknown } | undefined {
    if (outcome.kind === 'error') return outcome;
    try {
      if (outcome.kind === 'fatal') throw outcome.error;
      if (this.#history.plan.isDeferred?.(outcome.value)) return undefined;
      this.#checkAbort();
      const error = judgeResult(this.#history, outcome.value);
      if (error) this.#history.results.rejected = outcome;
      else this.#history.results.checkOpen(outcome.value);
      return error && { error };
    } catch (abortOrFault) {
      // An attempt that was interrupted discards its result itself.
      if (outcome.kind === 'value' && !attempt.isOver) {
        this.#history.results.discardLate(outcome.value);
      }
      attempt.end('abandoned');
      throw abortOrFault;
    }
  }

  #succeed(attempt: Attempt, outcome: Outcome): Step {
    const { value } = outcome as Outcome & { kind: 'value' };
    if (this.#history.plan.isDeferred?.(value)) {
      attempt.end('unused');
    } else {
      passOnGiveUpIn(attempt, value);
      attempt.succeed();
      announceAttempt(this.#history, true, value);
    }
    this.#history.results.end(value);
    return { do: 'return', value };
  }

  /** Ends a failed attempt, and gives the delay before the next or the reason to make none. */
  #decideAfter(attempt: Attempt, error: unknown): number | Stop {
    const history = this.#history;
    let counted: RetryGuard.Outcome = 'abandoned';
    let isNotRetryable: true | undefined;
    try {
      if (!isAbortReason(error, history.plan.signals)) history.record(error);
      this.#checkAbort();
      counted = 'failure';
      this.#innerGiveUp = findInnerGiveUp(attempt, error);
      announceAttempt(history, false, error);
      this.#checkAbort();
      // The policy's filters never block a rejected result.
      if (!this.#history.results.rejected && !isRetryable(history)) isNotRetryable = true;
    } finally {
      attempt.end(counted, counted === 'failure' ? error : undefined, isNotRetryable);
    }
    return isNotRetryable ? NOT_RETRYABLE : decide(history, this.#innerGiveUp);
  }

  /** Waits for a retry, unless a guard refuses that. */
  *#wait(delay: number): Steps<Stop | undefined> {
    const { signals, drains, sleep = sleepInFull, beforeWait = muteErrors } = this.#history.plan;
    const refusal = yield* this.#askGuards('wait');
    if (refusal) return refusal;
    announceBackOff(this.#history, delay);
    this.#checkAbort();
    if (findAborted(drains)) return undefined;
    if (this.#history.results.rejected) beforeWait(this.#history.results.rejected.value);
    const millis = this.#history.beginWait(delay);
    const hasSlept = yield* sleep({ do: 'sleep', millis, signals: [...signals, ...drains] });
    this.#checkAbort();
    return hasSlept ? undefined : { reason: 'drained' };
  }

  /** Calls the `beforeRetry` hooks, and then checks the limits again. */
  *#callHooks(): Steps<Stop | undefined> {
    const history = this.#history;
    const { listeners, signals } = history.plan;
    if (!hasListeners(listeners)) return undefined;
    const state = history.toState(history.attempts);
    for (const listener of listeners) {
      const promise = listener.beforeRetry?.(state);
      if (!isThenable(promise)) this.#checkAbort();
      else this.#valueOf(yield { do: 'await', promise, signals, what: 'an async beforeRetry' });
    }
    notify([], 'beforeRetry', state);
    this.#checkAbort();
    return findStop(history);
  }

  /** Takes the guards' permits for this step, or gives the reason why it is not taken. */
  *#askGuards(step: RetryGuard.Step): Steps<Stop | undefined> {
    const history = this.#history;
    const { guards, signals } = history.plan;
    if (guards.length === 0) return undefined;
    const permits = (this.#permits ??= new Permits(history));
    let refusal = permits.request(step, history.plan.key);
    if (isThenable(refusal)) {
      const outcome = yield { do: 'await', promise: refusal, signals, what: 'a guard that waits' };
      refusal = this.#valueOf(outcome) as GuardVerdict;
      const stop = !refusal && step === 'retry' && findStop(history);
      if (stop) return stop;
    }
    this.#checkAbort();
    if (step !== 'wait') refusal ??= permits.confirm();
    if (!refusal) return undefined;
    permits.takeBack();
    if (refusal === ASK_AGAIN) return yield* this.#askGuards(step);
    if (history.failures.length === 0 && 'error' in refusal) history.record(refusal.error);
    return { reason: refusal.reason };
  }

  /** What a sleep or an awaited promise gave. Throws if it failed or the run was aborted. */
  #valueOf(outcome: Outcome): unknown {
    this.#checkAbort();
    if (outcome.kind !== 'value') throw outcome.error;
    return outcome.value;
  }

  /** Follows each call of a user's code, which may have aborted the run. */
  #checkAbort(): void {
    throwIfAborted(this.#history.plan.signals);
  }
}
