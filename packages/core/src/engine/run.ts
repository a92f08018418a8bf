import type { RetryGuard } from '../api/guard.js';
import type { RetryState } from '../api/state.js';
import { findAborted, isAbortReason, throwIfAborted } from '../runtime/abort.js';
import { isThenable } from '../runtime/promises.js';
import { muteErrors } from '../runtime/release.js';
import { announceAttempt, announceBackOff } from './announce.js';
import { Attempt, discard } from './attempt.js';
import { decide, findStop, isRetryable, judgeResult, type Stop } from './decide.js';
import { giveUp, interrupt } from './ending.js';
import type { Mark } from './give-up-marks.js';
import type { GuardVerdict } from './guard-request.js';
import { History } from './history.js';
import { reportOfChildren } from './nesting.js';
import { hasListeners, notify } from './notify.js';
import { Permits } from './permits.js';
import type { Plan } from './plan.js';
import type { Arguments } from './settings.js';
import type { Outcome, Step } from './steps.js';

/** Where a run stood, in a first attempt that had no run yet or in another process. */
export interface Progress {
  readonly attempts?: number;
  readonly idempotencyKey?: string | undefined;
  /** Milliseconds since the first attempt began. */
  readonly elapsed?: number;
  /** One more failure to remember. */
  readonly failure?: Error;
}

/**
 * The engine. It makes every decision about one run, and never sleeps or calls the operation: it
 * answers each report of its driver with the next {@link Step}.
 */
export class Run {
  readonly #history: History;
  /** For the coming attempt. */
  #permits: Permits | undefined;
  /** What the latest attempt returned, until it is handed over or discarded. */
  #result: { readonly value: unknown } | undefined;
  /** What the runs inside the latest attempt said, if it failed. */
  #children: Mark | undefined;
  #afterAwait: ((value: unknown) => Step) | undefined;

  /** `args` are those that every attempt is given again, if the caller has any. */
  constructor(plan: Plan, operation: { readonly name: string }, args?: Arguments) {
    this.#history = new History(plan, operation, args);
  }

  /** The failures so far, oldest first. */
  get failures(): readonly unknown[] {
    return this.#history.failures;
  }

  /** Milliseconds since the first attempt began. */
  get elapsed(): number {
    return this.#history.elapsed;
  }

  /** Takes in progress that this object did not see. No listener or guard hears of it. */
  restore({ attempts, idempotencyKey, elapsed, failure }: Progress): this {
    const history = this.#history;
    history.attempts = attempts ?? history.attempts;
    history.idempotencyKey ??= idempotencyKey;
    if (elapsed !== undefined) history.elapsed = elapsed;
    if (failure) history.record(failure);
    return this;
  }

  /** The step at the start, after a `sleep`, or after an `await` that ended so. */
  next(awaited?: Outcome): Step {
    const afterAwait = this.#afterAwait;
    this.#afterAwait = undefined;
    try {
      this.#checkAbort();
      if (awaited && awaited.kind !== 'value') throw awaited.error;
      if (afterAwait) return afterAwait(awaited?.value);
      return this.#history.attempts > 0 ? this.#retry() : this.#askGuards('first-attempt');
    } catch (fault) {
      return this.#interrupt(fault);
    }
  }

  /** The step after an attempt. */
  settle(attempt: Attempt, outcome: Outcome): Step {
    try {
      if (outcome.kind === 'fatal') throw outcome.error;
      if (outcome.kind === 'error') return this.#fail(attempt, outcome.error);
      if (this.#history.plan.isDeferred?.(outcome.value)) {
        attempt.end('unused');
        return { do: 'return', value: outcome.value };
      }
      // An attempt that was interrupted discards its result itself.
      if (!attempt.isOver) this.#result = outcome;
      this.#checkAbort();
      const error = judgeResult(this.#history, outcome.value);
      return error ? this.#fail(attempt, error) : this.#succeed(attempt, outcome.value);
    } catch (fault) {
      attempt.end('abandoned');
      return this.#interrupt(fault);
    }
  }

  #startAttempt(): Step {
    const attempt = new Attempt(this.#history.plan, this.#history, this.#permits);
    this.#history.attempts++;
    this.#permits = undefined;
    this.#discardResult();
    return { do: 'attempt', attempt };
  }

  #succeed(attempt: Attempt, value: unknown): Step {
    attempt.succeed(value);
    announceAttempt(this.#history, true, value);
    return { do: 'return', value };
  }

  #fail(attempt: Attempt, error: unknown): Step {
    const history = this.#history;
    const children = (this.#children = reportOfChildren(history, attempt, error));
    history.earlierMarks = attempt.earlierMarks;
    if (!isAbortReason(error, history.plan.signals)) history.record(error);
    this.#checkAbort();
    let isTurnedDown: true | undefined;
    try {
      announceAttempt(history, false, error);
      this.#checkAbort();
      // The policy's filters never block a result that was turned down.
      if (!this.#result && !isRetryable(history)) isTurnedDown = true;
    } finally {
      attempt.end('failure', error, isTurnedDown);
    }
    const verdict: number | Stop = isTurnedDown
      ? { reason: 'not-retryable' }
      : decide(history, children);
    return typeof verdict === 'number' ? this.#askGuards('wait', verdict) : this.#giveUp(verdict);
  }

  #wait(delay: number): Step {
    const { signals, drains, beforeWait = muteErrors } = this.#history.plan;
    announceBackOff(this.#history, delay);
    this.#checkAbort();
    if (findAborted(drains)) return this.#retry();
    if (this.#result) beforeWait(this.#result.value);
    const millis = this.#history.beginWait(delay);
    return { do: 'sleep', millis, signals: drains.length ? [...signals, ...drains] : signals };
  }

  #retry(): Step {
    const history = this.#history;
    const callsHooks = hasListeners(history.plan.listeners) && !findStop(history);
    return callsHooks ? this.#callHooks(history.toState(history.attempts), 0) : this.#startRetry();
  }

  /** Calls the `beforeRetry` hooks from this one on, and has each promise awaited. */
  #callHooks(state: RetryState, from: number): Step {
    const { listeners, signals } = this.#history.plan;
    for (let index = from; index < listeners.length; index++) {
      const promise = listeners[index]!.beforeRetry?.(state);
      if (isThenable(promise)) {
        this.#afterAwait = () => this.#callHooks(state, index + 1);
        return { do: 'await', promise, signals, what: 'an async beforeRetry' };
      }
      this.#checkAbort();
    }
    notify([], 'beforeRetry', state);
    this.#checkAbort();
    return this.#startRetry();
  }

  #startRetry(): Step {
    const stop = findStop(this.#history);
    return stop ? this.#giveUp(stop) : this.#askGuards('retry');
  }

  /** Takes the step if the guards admit it: a wait of `delay`, or else an attempt. */
  #askGuards(step: RetryGuard.Step, delay?: number): Step {
    const { guards, signals } = this.#history.plan;
    if (guards.length === 0) return this.#waitOrStart(delay);
    const verdict = (this.#permits ??= new Permits(this.#history)).request(step);
    if (!isThenable(verdict)) return this.#obeyGuards(verdict, delay);
    this.#afterAwait = (late) => this.#obeyGuards(late as GuardVerdict, delay);
    return { do: 'await', promise: verdict, signals, what: 'a guard that waits' };
  }

  #obeyGuards(verdict: GuardVerdict, delay: number | undefined): Step {
    this.#checkAbort();
    const refusal = verdict ?? (delay === undefined ? this.#permits!.confirm() : undefined);
    if (!refusal) return this.#waitOrStart(delay);
    if (this.failures.length === 0 && 'error' in refusal) this.#history.record(refusal.error);
    return this.#giveUp({ reason: refusal.reason });
  }

  #waitOrStart(delay: number | undefined): Step {
    return delay === undefined ? this.#startAttempt() : this.#wait(delay);
  }

  #giveUp(stop: Stop): Step {
    this.#permits?.settle('unused');
    return giveUp(this.#history, stop, this.#children, this.#result);
  }

  /** Ends a run that was aborted, or that a fault in its setup keeps from going on. */
  #interrupt(fault: unknown): Step {
    this.#permits?.settle('unused');
    this.#discardResult();
    return interrupt(this.#history, fault, this.#children);
  }

  /** Follows each call of a user's code, which may have aborted the run. */
  #checkAbort(): void {
    throwIfAborted(this.#history.plan.signals);
  }

  #discardResult(): void {
    if (this.#result) discard(this.#history.plan, this.#result.value);
    this.#result = undefined;
  }
}
