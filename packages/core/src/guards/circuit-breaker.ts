import { RetryException } from '../api/errors.js';
import { FREE_PERMIT, type RetryGuard } from '../api/guard.js';
import { errorsIn } from '../failures/causes.js';
import { isOrWraps } from '../failures/matchers.js';
import { readPositiveDuration, type DurationInput } from '../options/duration.js';
import { propertyOf } from '../options/objects.js';
import { readOptions } from '../options/read-options.js';
import { numberReader, readFunction, type NumberInput } from '../options/readers.js';
import { clock } from '../runtime/clock.js';
import { observe, refusePromise } from '../runtime/promises.js';
import { InvocationRejectedError } from './concurrency-limiter.js';
import { showsSickness } from './sickness.js';
import { WindowCounter } from './window-counter.js';

/** Whether a breaker lets through all calls, none, or only trial calls. */
export type CircuitState = 'closed' | 'open' | 'half-open';

/** The settings of a {@link CircuitBreaker}. */
export interface CircuitBreakerOptions {
  /** The share of failed calls at which it opens, above 0 and at most 1. Default: 0.5. */
  failureRate?: NumberInput | undefined;
  /** It stays closed until the window holds this many calls. Default: 10. */
  minimumCalls?: NumberInput | undefined;
  /** How long a call's outcome is remembered. Default: 30 seconds. */
  window?: DurationInput | undefined;
  /** How long it stays open, and how long a trial call may hold its slot. Default: 30 seconds. */
  openFor?: DurationInput | undefined;
  /** How many trial calls must succeed for it to close. Default: 1. */
  trialCalls?: NumberInput | undefined;
  /**
   * False counts an error as a success, since the service did answer. By default these are no
   * failures: a 4xx other than 408 and 429, a database conflict or constraint, a local guard's
   * refusal, and an error that the run's policy turns down and that is not transient.
   */
  isFailure?: ((error: unknown) => boolean) | undefined;
  /** Hears each change. What it throws goes to `console.error`. */
  onStateChange?: ((state: CircuitState, previous: CircuitState) => unknown) | undefined;
}

/** The failure of a call that an open {@link CircuitBreaker} did not let start. */
export class CircuitOpenError extends Error {
  /** Always `'CircuitOpenError'`. */
  override readonly name = 'CircuitOpenError';

  /** Milliseconds until the breaker's next trial call, unless trials are running already. */
  readonly retryAfter: number | undefined;

  /** Describes a refused call. */
  constructor(retryAfter?: number) {
    super('The circuit is open, so the call was not made');
    this.retryAfter = retryAfter;
  }
}

const readCalls = numberReader('a whole number from 1', (n) => Number.isInteger(n) && n >= 1);
const READERS = {
  failureRate: numberReader('a share above 0 and at most 1', (n) => n > 0 && n <= 1),
  minimumCalls: readCalls,
  window: readPositiveDuration,
  openFor: readPositiveDuration,
  trialCalls: readCalls,
  isFailure: readFunction<(error: unknown) => boolean>,
  onStateChange: readFunction<CircuitBreakerOptions['onStateChange']>,
};
const DEFAULTS = {
  failureRate: 0.5,
  minimumCalls: 10,
  window: 30_000,
  openFor: 30_000,
  trialCalls: 1,
};

/** One stay in a state. A call's outcome counts only in the phase that admitted it. */
interface Phase {
  readonly state: CircuitState;
  readonly since: number;
  readonly trials: Set<{ readonly startedAt: number }>;
  passedTrials: number;
  /** Slots added for trials that call through this breaker again. */
  nestedSlots: number;
}

/** A guard that stops all calls for a while once too many have failed. It runs no timer. */
export class CircuitBreaker implements RetryGuard {
  readonly #settings: typeof DEFAULTS & Pick<CircuitBreakerOptions, 'isFailure' | 'onStateChange'>;
  readonly #successes: WindowCounter;
  readonly #failures: WindowCounter;
  readonly #refusals = new WeakSet<object>();
  #phase = beginPhase('closed');

  /** By default it opens for 30 seconds when half of at least 10 calls in 30 seconds have failed. */
  constructor(options?: CircuitBreakerOptions) {
    this.#settings = { ...DEFAULTS, ...readOptions('CircuitBreaker', options, READERS) };
    this.#successes = new WindowCounter(this.#settings.window, 'early');
    this.#failures = new WindowCounter(this.#settings.window, 'early');
  }

  /** The present state. An open breaker turns half-open when next asked after `openFor`. */
  get state(): CircuitState {
    const { state, since } = this.#phase;
    if (state === 'open' && this.#isOverdue(since)) this.#enter('half-open');
    return this.#phase.state;
  }

  /**
   * Makes one call through the breaker, with no retry, or rejects with {@link CircuitOpenError}.
   * An error named `AbortError` counts as neither success nor failure.
   */
  async execute<T>(operation: () => T | PromiseLike<T>): Promise<T> {
    readFunction('operation', operation);
    const permit = this.admit('first-attempt');
    if ('reason' in permit) throw permit.error;
    try {
      const result = await operation();
      permit.settle('success');
      return result;
    } catch (error) {
      permit.settle(propertyOf(error, 'name') === 'AbortError' ? 'abandoned' : 'failure', error);
      throw error;
    }
  }

  /** Refuses every step while open, and attempts beyond the trial calls while half-open. */
  admit(step: RetryGuard.Step): RetryGuard.Permit | RetryGuard.Refusal {
    const { state } = this;
    if (state === 'open') return this.#refuse(step);
    if (step === 'wait') return FREE_PERMIT;
    if (state === 'half-open' && !this.#hasFreeTrialSlot()) return this.#refuse(step);

    const phase = this.#phase;
    const trial = state === 'half-open' ? { startedAt: clock.now() } : undefined;
    if (trial) phase.trials.add(trial);
    return {
      settle: (outcome, error, isTurnedDown = false) => {
        if (trial) phase.trials.delete(trial);
        if (phase !== this.#phase) return;
        if (outcome === 'success') this.#count(false);
        else if (outcome === 'failure') this.#countError(error, isTurnedDown);
      },
    };
  }

  #countError(error: unknown, isTurnedDown: boolean): void {
    const { isFailure } = this.#settings;
    if (errorsIn(error).some((each) => this.#refusals.has(each))) {
      // A trial whose inner call was refused never reached the service. It needs another slot.
      this.#phase.nestedSlots++;
    } else if (isFailure) {
      if (!isOrWraps(error, InvocationRejectedError)) this.#count(ask(isFailure, error));
    } else if (!isRefusal(error)) {
      this.#count(showsSickness(error, isTurnedDown));
    }
  }

  #count(failed: boolean): void {
    if (this.#phase.state === 'closed') this.#countCall(failed);
    else this.#countTrial(failed);
  }

  #hasFreeTrialSlot(): boolean {
    const { trials, passedTrials, nestedSlots } = this.#phase;
    for (const trial of trials) if (this.#isOverdue(trial.startedAt)) trials.delete(trial);
    return trials.size + passedTrials < this.#settings.trialCalls + nestedSlots;
  }

  #refuse(step: RetryGuard.Step): RetryGuard.Refusal {
    if (step !== 'first-attempt') return { reason: 'circuit-open' };
    const { state, since } = this.#phase;
    const wait = Math.max(since + this.#settings.openFor - clock.now(), 0);
    const error = new CircuitOpenError(state === 'open' ? wait : undefined);
    this.#refusals.add(error);
    return { reason: 'circuit-open', error };
  }

  #countCall(failed: boolean): void {
    const now = clock.now();
    (failed ? this.#failures : this.#successes).add(now);
    const failures = this.#failures.totalAt(now);
    const calls = failures + this.#successes.totalAt(now);
    const { minimumCalls, failureRate } = this.#settings;
    if (calls >= minimumCalls && failures / calls >= failureRate) this.#enter('open');
  }

  #countTrial(failed: boolean): void {
    if (failed) this.#enter('open');
    else if (++this.#phase.passedTrials >= this.#settings.trialCalls) this.#enter('closed');
  }

  #isOverdue(since: number): boolean {
    return clock.now() - since >= this.#settings.openFor;
  }

  #enter(state: CircuitState): void {
    const previous = this.#phase.state;
    this.#phase = beginPhase(state);
    this.#successes.clear();
    this.#failures.clear();
    const { onStateChange } = this.#settings;
    observe('onStateChange', () => onStateChange?.(state, previous));
  }
}

/** A call that a local guard turned away says nothing about the service. */
function isRefusal(error: unknown): boolean {
  return errorsIn(error).some(
    (each) =>
      each instanceof InvocationRejectedError ||
      each instanceof CircuitOpenError ||
      (each instanceof RetryException && each.exceptions.length === 0),
  );
}

/** A test that breaks counts the error as a failure. */
function ask(isFailure: (error: unknown) => boolean, error: unknown): boolean {
  let failed = true;
  observe('isFailure', () => (failed = refusePromise(isFailure(error))));
  return failed;
}

function beginPhase(state: CircuitState): Phase {
  return { state, since: clock.now(), trials: new Set(), passedTrials: 0, nestedSlots: 0 };
}
