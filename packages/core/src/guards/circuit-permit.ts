import { PROGRESS, TARGET_FAILED, type OwnPermit, type RetryGuard } from '../api/guard.js';
import { guardTime } from '../runtime/guard-time.js';
import type { OtherTargets } from '../targets/route.js';
import type { CircuitState } from './circuit-types.js';

/** The time between two changes of state. A call counts only in the phase that admitted it. */
export interface Phase {
  readonly state: CircuitState;
  /** When it began, or `Infinity` if it is held open. */
  readonly since: number;
  /** The calls that a half-open breaker has let through, with the time at which each began. */
  readonly trials: Map<CircuitPermit, number>;
  passedTrials: number;
  /** Slots added for trials that call through this breaker again. */
  nestedSlots: number;
}

/** What a permit needs of its breaker. */
export interface Circuit {
  /** Gives a refusal if the breaker has opened since that phase. */
  confirm(phase: Phase, step: RetryGuard.Step): RetryGuard.Refusal | undefined;
  countSuccess(phase: Phase): void;
  countError(phase: Phase, error: unknown, isNotRetryable: boolean, info: object | undefined): void;
  /** A trial's slot is free. */
  onTrialEnd(): void;
}

/** One call that a breaker has let through. It is counted once. */
export class CircuitPermit implements OwnPermit {
  readonly #circuit: Circuit;
  readonly #phase: Phase;
  readonly #step: RetryGuard.Step;
  readonly #info: object | undefined;
  #isCounted = false;
  #hasItem = false;

  constructor(circuit: Circuit, phase: Phase, step: RetryGuard.Step, info: object | undefined) {
    this.#circuit = circuit;
    this.#phase = phase;
    this.#step = step;
    this.#info = info;
    if (this.#isTrial) phase.trials.set(this, guardTime());
  }

  get #isTrial(): boolean {
    return this.#phase.state === 'half-open';
  }

  /** The breaker may have opened while another guard held the attempt back. */
  confirm(): RetryGuard.Refusal | undefined {
    return this.#circuit.confirm(this.#phase, this.#step);
  }

  onFirstItem(): void {
    this.#hasItem = true;
  }

  /** A healthy connection may never end, and other calls must not wait for that. */
  [PROGRESS](): void {
    if (this.#isTrial) this.settle('success');
  }

  /** An open breaker keeps calls from all targets, so one's failure must not open it. */
  [TARGET_FAILED](others: OtherTargets): void {
    const needsAnotherTrial = this.#isTrial && others.failedSince < this.#phase.since;
    if (needsAnotherTrial) others.wakeWaiters();
    if (needsAnotherTrial || others.hasAlternative) this.settle('abandoned');
  }

  /** The trial has had its time. A stream that has given an item may never end, so it passes. */
  endOverdue(): void {
    this.#phase.trials.delete(this);
    if (this.#hasItem) this.#count('success');
  }

  /** An attempt that hangs must count at its timeout, since its work may never end. */
  onInterrupt(outcome: RetryGuard.Outcome, error?: unknown, isNotRetryable?: boolean): void {
    this.settle(outcome, error, isNotRetryable);
  }

  settle(outcome: RetryGuard.Outcome, error?: unknown, isNotRetryable?: boolean): void {
    if (this.#isTrial) this.#phase.trials.delete(this);
    this.#count(outcome, error, isNotRetryable);
    if (this.#isTrial) this.#circuit.onTrialEnd();
  }

  #count(outcome: RetryGuard.Outcome, error?: unknown, isNotRetryable = false): void {
    if (this.#isCounted) return;
    this.#isCounted = true;
    if (outcome === 'success') this.#circuit.countSuccess(this.#phase);
    if (outcome === 'failure') {
      this.#circuit.countError(this.#phase, error, isNotRetryable, this.#info);
    }
  }
}
