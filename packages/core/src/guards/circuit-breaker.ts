import { RetryException } from '../api/errors.js';
import {
  ASK_AGAIN,
  engineInfoOf,
  FREE_PERMIT,
  LEARNS_RATE,
  RANK,
  type Rank,
  type RetryGuard,
} from '../api/guard.js';
import { errorsIn } from '../failures/causes.js';
import { isThrottled } from '../failures/classify.js';
import { isOrWraps } from '../failures/matchers.js';
import { readPositiveDuration } from '../options/duration.js';
import { propertyOf } from '../options/objects.js';
import { readOptions } from '../options/read-options.js';
import { numberReader, readFunction, readText, wordReader } from '../options/readers.js';
import { callObserver, refusePromise } from '../runtime/promises.js';
import { callThrough } from './call-through.js';
import { CircuitHold } from './circuit-hold.js';
import { CircuitPermit, type Circuit, type Phase } from './circuit-permit.js';
import {
  CircuitOpenError,
  type CircuitBreakerOptions,
  type CircuitSnapshot,
  type CircuitState,
} from './circuit-types.js';
import { createRank } from './ranks.js';
import { InvocationRejectedError } from './rejection.js';
import { countsAsFailure } from './service-failure.js';
import { guardTime } from '../runtime/guard-time.js';
import { WORTH, type Worth } from './spare-guards.js';
import { WindowCounter } from './window-counter.js';

const readCalls = numberReader('a whole number from 1', (n) => Number.isInteger(n) && n >= 1);
const READERS = {
  name: readText,
  failureRate: numberReader('a share above 0 and at most 1', (n) => n > 0 && n <= 1),
  minimumCalls: readCalls,
  window: readPositiveDuration,
  openFor: readPositiveDuration,
  trialCalls: readCalls,
  whenOpen: wordReader('reject', 'wait'),
  isFailure: readFunction<(error: unknown) => boolean>,
  onStateChange: readFunction<CircuitBreakerOptions['onStateChange']>,
};
const DEFAULTS = {
  failureRate: 0.5,
  minimumCalls: 10,
  window: 30_000,
  trialCalls: 1,
};
/** Without `openFor`, it opens for the least at first, and for twice as long each time after. */
const OPEN_FOR = { least: 1000, most: 30_000 };

/**
 * A guard that stops all calls for a while once too many have failed. It runs a timer only while calls wait.
 *
 * @example
 * ```ts
 * const template = new RetryTemplate({ ...onTransientErrors, guards: [new CircuitBreaker()] });
 * ```
 */
export class CircuitBreaker implements RetryGuard {
  readonly #settings: typeof DEFAULTS &
    Pick<CircuitBreakerOptions, 'name' | 'isFailure' | 'onStateChange'>;
  readonly #successes: WindowCounter;
  readonly #failures: WindowCounter;
  readonly #rank = createRank('breaker');
  readonly #refusals = new WeakSet<object>();
  readonly #openFor: typeof OPEN_FOR;
  readonly #hold: CircuitHold | undefined;
  readonly #circuit: Circuit = {
    confirm: (phase, step) => this.#confirm(phase, step),
    countSuccess: (phase) => phase === this.#phase && this.#count(false),
    countError: (phase, ...failure) => phase === this.#phase && this.#countError(...failure),
    onTrialEnd: () => this.#hold?.serve(),
  };
  #phase = beginPhase('closed');
  /** How long it is open for, or last was. 0 once that is forgotten. */
  #openMillis = 0;

  /** By default it opens when half of at least 10 calls in 30 seconds fail, at first for 1 second. */
  constructor(options?: CircuitBreakerOptions) {
    const { openFor, whenOpen, ...settings } = readOptions('CircuitBreaker', options, READERS);
    this.#settings = { ...DEFAULTS, ...settings };
    this.#openFor = openFor ? { least: openFor, most: openFor } : OPEN_FOR;
    if (whenOpen === 'wait') this.#hold = new CircuitHold((step, info) => this.#take(step, info));
    this.#successes = new WindowCounter(this.#settings.window, 'early');
    this.#failures = new WindowCounter(this.#settings.window, 'early');
  }

  /** The present state. An open breaker turns half-open when next asked after its time. */
  get state(): CircuitState {
    const { state, since } = this.#phase;
    if (state === 'open' && guardTime() - since >= this.#openMillis) this.#enter('half-open');
    else if (state === 'half-open') this.#endOverdueTrials();
    return this.#phase.state;
  }

  /** False while it is not closed, or remembers a failure. */
  get isIdle(): boolean {
    const { state, failures } = this.snapshot();
    return state === 'closed' && failures === 0;
  }

  /** @hidden */
  get [WORTH](): Worth {
    if (this.state !== 'closed') return 'open';
    return this.isIdle ? 'idle' : 'remembering';
  }

  /** @hidden */
  [RANK](): Rank {
    return this.#rank;
  }

  /** Opens it, and holds it open until {@link reset} is called. */
  isolate(): void {
    this.#enter('open', Infinity);
  }

  /** Closes it, and forgets the calls so far. */
  reset(): void {
    this.#enter('closed');
    this.#openMillis = 0;
    this.#hold?.serve();
  }

  /** Its state and counts, as for a health endpoint. */
  snapshot(): CircuitSnapshot {
    const [{ state }, now, { name }] = [this, guardTime(), this.#settings];
    const failures = this.#failures.totalAt(now);
    const retryAfter =
      state === 'open' ? Math.max(this.#phase.since + this.#openMillis - now, 0) : 0;
    return { name, state, calls: failures + this.#successes.totalAt(now), failures, retryAfter };
  }

  /**
   * Makes one call through the breaker, with no retry, or rejects with {@link CircuitOpenError}.
   * An error named `AbortError` counts as neither success nor failure.
   */
  execute<T>(operation: () => T | PromiseLike<T>): Promise<T> {
    return callThrough(this, operation);
  }

  /** Refuses or holds each call while open, and those beyond the trial calls while half-open. */
  admit(
    step: RetryGuard.Step,
    info?: Partial<RetryGuard.Info>,
  ): RetryGuard.Answer | Promise<RetryGuard.Answer> {
    const hold = this.#hold;
    if (step === 'wait') return hold || this.state !== 'open' ? FREE_PERMIT : this.#refuse(step);
    const taken = hold?.size ? 0 : this.#take(step, info);
    if (typeof taken !== 'number') return taken;
    const { retryAfter } = this.snapshot();
    const timeLeft = info?.remainingTime ?? Infinity;
    const mayWait = timeLeft === Infinity || retryAfter < timeLeft;
    if (!hold || !mayWait) return this.#refuse(step);
    engineInfoOf(info)?.limitAsRetry(() => this.#refuse(step).error);
    return hold.wait(step, info);
  }

  /** Gives a permit, or else the milliseconds after which there may be one. */
  #take(step: RetryGuard.Step, info: object | undefined): RetryGuard.Permit | number {
    const { state } = this;
    const phase = this.#phase;
    if (state === 'open') return phase.since + this.#openMillis - guardTime();
    if (state === 'half-open' && !this.#hasFreeTrialSlot()) return this.#openFor.least;
    return new CircuitPermit(this.#circuit, phase, step, info);
  }

  #confirm(phase: Phase, step: RetryGuard.Step): RetryGuard.Refusal | undefined {
    if (phase === this.#phase || this.state === 'closed') return undefined;
    return this.#hold ? ASK_AGAIN : this.#refuse(step);
  }

  #countError(error: unknown, isNotRetryable: boolean, info: object | undefined): void {
    const { isFailure } = this.#settings;
    if (errorsIn(error).some((each) => this.#refusals.has(each))) {
      // A trial whose inner call was refused never reached the service. It needs another slot.
      this.#phase.nestedSlots++;
    } else if (isFailure) {
      if (!isOrWraps(error, InvocationRejectedError)) this.#count(ask(isFailure, error));
    } else if (!isRefusal(error) && !(propertyOf(info, LEARNS_RATE) && isThrottled(error))) {
      this.#count(countsAsFailure(error, isNotRetryable));
    }
  }

  #count(failed: boolean): void {
    if (this.#phase.state === 'closed') this.#countCall(failed);
    else this.#countTrial(failed);
  }

  #endOverdueTrials(): void {
    for (const [trial, startedAt] of this.#phase.trials) {
      if (guardTime() - startedAt >= this.#openFor.most) trial.endOverdue();
    }
  }

  #hasFreeTrialSlot(): boolean {
    const { trials, passedTrials, nestedSlots } = this.#phase;
    return trials.size + passedTrials < this.#settings.trialCalls + nestedSlots;
  }

  #refuse(step: RetryGuard.Step): RetryGuard.Refusal {
    if (step !== 'first-attempt') return { reason: 'circuit-open' };
    const { name, state, retryAfter } = this.snapshot();
    const error = new CircuitOpenError(
      state === 'open' && retryAfter < Infinity ? retryAfter : undefined,
      name,
    );
    this.#refusals.add(error);
    return { reason: 'circuit-open', error };
  }

  #countCall(failed: boolean): void {
    const now = guardTime();
    (failed ? this.#failures : this.#successes).add(now);
    const failures = this.#failures.totalAt(now);
    if (failures === 0) return;
    const calls = failures + this.#successes.totalAt(now);
    const { minimumCalls, failureRate } = this.#settings;
    if (calls >= minimumCalls && failures / calls >= failureRate) this.#enter('open');
  }

  #countTrial(failed: boolean): void {
    if (failed) this.#enter('open');
    else if (++this.#phase.passedTrials >= this.#settings.trialCalls) this.#enter('closed');
  }

  #nextOpenMillis(): number {
    const [{ state, since }, { least, most }] = [this.#phase, this.#openFor];
    const hasRecovered = state === 'closed' && guardTime() - since >= this.#settings.window;
    return hasRecovered ? least : Math.min(Math.max(2 * this.#openMillis, least), most);
  }

  #enter(state: CircuitState, since?: number): void {
    const previous = this.#phase.state;
    if (state === 'open') this.#openMillis = this.#nextOpenMillis();
    if (state === 'closed' && previous !== state) this.#hold?.spreadOver(this.#openMillis);
    this.#phase = beginPhase(state, since);
    if (state === 'closed') {
      for (const counter of [this.#successes, this.#failures]) counter.clear();
    }
    const { onStateChange } = this.#settings;
    if (state !== previous) callObserver('onStateChange', () => onStateChange?.(state, previous));
  }
}

/** A call that a local guard refused says nothing about the service. */
function isRefusal(error: unknown): boolean {
  return errorsIn(error).some(
    (each) =>
      each instanceof InvocationRejectedError ||
      each instanceof CircuitOpenError ||
      (each instanceof RetryException && each.exceptions.length === 0),
  );
}

/** If `isFailure` throws, the error counts as a failure. */
function ask(isFailure: (error: unknown) => boolean, error: unknown): boolean {
  let failed = true;
  callObserver('isFailure', () => (failed = refusePromise(isFailure(error))));
  return failed;
}

function beginPhase(state: CircuitState, since = guardTime()): Phase {
  return { state, since, trials: new Map(), passedTrials: 0, nestedSlots: 0 };
}
