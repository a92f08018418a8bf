import type { RetryGuard } from '../api/guard.js';
import type { RetryState } from '../api/state.js';
import { findAborted } from '../runtime/abort.js';
import { isThenable } from '../runtime/promises.js';
import { announceAttempt, announceBackOff } from './announce.js';
import { Attempt, discard } from './attempt.js';
import { decide, findStop, judgeResult, type Stop } from './decide.js';
import { giveUp, interrupt } from './ending.js';
import { callUserCallback } from './faults.js';
import type { Mark } from './give-up-marks.js';
import { History } from './history.js';
import { hasListeners, notify } from './notify.js';
import { Permits } from './permits.js';
import type { Plan } from './plan.js';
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
  #afterAwait: (() => Step) | undefined;

  /** `args` are those that every attempt is given again, if the caller has any. */
  constructor(plan: Plan, operation: { readonly name: string }, args?: readonly unknown[]) {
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
    return this.#unlessAborted(() => {
      if (awaited && awaited.kind !== 'value') throw awaited.error;
      if (afterAwait) return afterAwait();
      return this.#history.attempts === 0 ? this.#startAttempt('first-attempt') : this.#retry();
    });
  }

  /** The step after an attempt. */
  settle(attempt: Attempt, outcome: Outcome): Step {
    const aborted = findAborted(this.#history.plan.signals);
    if (outcome.kind === 'value') this.#result = outcome;
    else this.#children = attempt.reportOfChildren(outcome.error);
    if (outcome.kind === 'error' && !(aborted && aborted.reason === outcome.error)) {
      this.#history.record(outcome.error);
    }
    return this.#unlessAborted(() => {
      if (outcome.kind === 'fatal') throw outcome.error;
      if (outcome.kind === 'error') return this.#fail(attempt, outcome.error);
      const error = judgeResult(this.#history, outcome.value);
      if (!error) return this.#succeed(attempt, outcome.value);
      this.#children = attempt.reportOfChildren(error);
      this.#history.record(error);
      return this.#fail(attempt, error);
    }, attempt);
  }

  #succeed(attempt: Attempt, value: unknown): Step {
    attempt.succeed(value);
    announceAttempt(this.#history, true, value);
    return { do: 'return', value };
  }

  #fail(attempt: Attempt, error: unknown): Step {
    attempt.end('failure', error);
    announceAttempt(this.#history, false, error);
    return this.#unlessAborted(() => {
      const failure = { error, hasResult: this.#result !== undefined, children: this.#children };
      const verdict = decide(this.#history, failure);
      if (typeof verdict !== 'number') return this.#giveUp(verdict);
      return this.#askGuards('wait', () => this.#wait(verdict));
    });
  }

  #wait(delay: number): Step {
    const { signals, drains, beforeWait } = this.#history.plan;
    announceBackOff(this.#history, delay);
    return this.#unlessAborted(() => {
      if (this.#result) beforeWait?.(this.#result.value);
      const millis = this.#history.beginWait(delay);
      return { do: 'sleep', millis, signals: drains.length ? [...signals, ...drains] : signals };
    });
  }

  #retry(): Step {
    const history = this.#history;
    const stop = findStop(history);
    if (stop) return this.#giveUp(stop);
    if (!hasListeners(history.plan.listeners)) return this.#startAttempt('retry');
    return this.#callHooks(history.toState(history.attempts), 0);
  }

  /** Calls the `beforeRetry` hooks from this one on, and has each promise awaited. */
  #callHooks(state: RetryState, index: number): Step {
    const { listeners, signals } = this.#history.plan;
    if (index === listeners.length) {
      notify([], 'beforeRetry', state);
      const stop = findStop(this.#history);
      return this.#unlessAborted(() => (stop ? this.#giveUp(stop) : this.#startAttempt('retry')));
    }
    const promise = listeners[index]!.beforeRetry?.(state);
    const callOthers = (): Step => this.#callHooks(state, index + 1);
    if (!isThenable(promise)) return this.#unlessAborted(callOthers);
    this.#afterAwait = callOthers;
    return { do: 'await', promise, signals };
  }

  #startAttempt(step: RetryGuard.Step): Step {
    return this.#askGuards(step, () => {
      const attempt = new Attempt(this.#history.plan, this.#history, this.#permits);
      this.#history.attempts++;
      this.#permits = undefined;
      this.#discardResult();
      return { do: 'attempt', attempt };
    });
  }

  #askGuards(step: RetryGuard.Step, goOn: () => Step): Step {
    const { plan, failures } = this.#history;
    if (plan.guards.length === 0) return goOn();
    const permits = (this.#permits ??= new Permits());
    const refusal = callUserCallback('A retry guard', failures, () =>
      permits.request(plan.guards, step),
    );
    if (!refusal) return this.#unlessAborted(goOn);
    if (failures.length === 0 && 'error' in refusal) this.#history.record(refusal.error);
    return this.#giveUp({ reason: refusal.reason });
  }

  #giveUp(stop: Stop): Step {
    this.#permits?.settle('unused');
    return giveUp(this.#history, stop, this.#children, this.#result);
  }

  /** Goes on after a user's code, which may have aborted the run. What `goOn` throws ends it too. */
  #unlessAborted(goOn: () => Step, attempt?: Attempt): Step {
    let fault: unknown;
    try {
      if (!findAborted(this.#history.plan.signals)) return goOn();
    } catch (error) {
      fault = error;
    }
    attempt?.end('abandoned');
    this.#permits?.settle('unused');
    this.#discardResult();
    return interrupt(this.#history, fault, this.#children);
  }

  #discardResult(): void {
    if (this.#result) discard(this.#history.plan, this.#result.value);
    this.#result = undefined;
  }
}
