import type { BackOffExecution } from '../api/back-off.js';
import { RetryException, type GiveUpReason } from '../api/errors.js';
import type { RetryState } from '../api/state.js';
import { checkDelay } from '../backoff/checks.js';
import { detachStack } from '../failures/causes.js';
import { clock } from '../runtime/clock.js';
import { refusePromise } from '../runtime/promises.js';
import { callUserCallback } from './faults.js';
import { Link } from './link.js';
import { hasListeners } from './notify.js';
import type { Plan } from './plan.js';
import type { Arguments } from './settings.js';

const NO_FAILURES: readonly unknown[] = Object.freeze([]);
const MAX_KEPT_FAILURES = 100;

/** What has happened in one run so far: its attempts, its failures and its time. */
export class History {
  readonly plan: Plan;
  /** The attempts and the scope that this run is a child of. */
  readonly parents: readonly Link[];
  /** What every attempt is given again, if the caller has arguments. */
  readonly args: Arguments | undefined;
  /** Attempts begun, the first included. */
  attempts = 0;
  /** The first failure and the latest ones. Replaced on each change, so snapshots can share it. */
  failures = NO_FAILURES;
  /** How many marks on errors the process had made when the latest failed attempt began. */
  earlierMarks = 0;
  /** Made when an attempt first asks for it. */
  idempotencyKey: string | undefined;

  readonly #operation: { readonly name: string };
  #delays: BackOffExecution | undefined;
  #startedAt: number | undefined;
  /** Waits that count for this run, though the clock did not see them pass. */
  #skipped = 0;

  constructor(plan: Plan, operation: { readonly name: string }, args?: Arguments) {
    this.plan = plan;
    this.parents = Link.parentsOf(plan.signals, plan.ambient);
    this.args = args;
    this.#operation = operation;
    // Reading the clock costs as much as all the rest, so a run does it only if somebody may ask.
    if (plan.timeout < Infinity || hasListeners(plan.listeners)) this.#startedAt = clock.now();
  }

  /** Milliseconds since the first attempt began. */
  get elapsed(): number {
    const now = clock.now();
    return now + this.#skipped - (this.#startedAt ??= now);
  }

  set elapsed(millis: number) {
    this.#startedAt = clock.now() + this.#skipped - millis;
  }

  /** The time on the clock at which the run's own timeout passes. */
  get deadline(): number {
    return (this.#startedAt ?? 0) - this.#skipped + this.plan.timeout;
  }

  /** Milliseconds until no retry may start, by the run's own timeout or its parents' limits. */
  get timeLeft(): number {
    const deadline = Math.min(this.deadline, Link.deadlineOf(this.parents) - this.#skipped);
    return deadline === Infinity ? deadline : deadline - clock.now();
  }

  get #name(): string {
    return this.plan.name ?? (this.#operation.name || 'anonymous');
  }

  record(failure: unknown): void {
    if (this.failures.length > 0) detachStack(failure);
    const kept = this.failures.length === 0 ? [failure] : this.failures.concat([failure]);
    if (kept.length > MAX_KEPT_FAILURES) kept.splice(1, 1);
    this.failures = kept;
  }

  /** Asks the back-off about the latest failure. */
  nextDelay(): number {
    return callUserCallback('The back-off (backOff.nextBackOff)', this.failures, () => {
      this.#delays ??= refusePromise(this.plan.getBackOff().start());
      return checkDelay(this.#delays.nextBackOff(this.failures.at(-1)));
    });
  }

  /** Counts a wait in full, and returns how long it really takes. */
  beginWait(delay: number): number {
    const real = clock.realDelay(delay);
    if (real !== delay) this.#skipped += delay - real;
    return real;
  }

  toState(retryCount: number, successful = false): RetryState {
    return {
      operationName: this.#name,
      retryCount,
      exceptions: this.failures,
      lastException: this.failures.at(-1),
      successful,
      elapsed: this.elapsed,
    };
  }

  toException(reason: GiveUpReason, explanation: string | undefined): RetryException {
    return new RetryException(this.#name, reason, this.attempts, this.failures, explanation);
  }
}
