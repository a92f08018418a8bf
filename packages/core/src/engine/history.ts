import type { BackOffExecution } from '../api/back-off.js';
import { RetryException, type GiveUpReason } from '../api/errors.js';
import type { RetryState } from '../api/state.js';
import { checkDelay } from '../backoff/checks.js';
import { detachStack } from '../failures/causes.js';
import { Bans } from '../nesting/bans.js';
import { deadlineOf, type Surroundings } from '../nesting/link.js';
import { nextStartNumber } from '../nesting/marks.js';
import { findSurroundings } from '../nesting/surroundings.js';
import { clock } from '../runtime/clock.js';
import { refusePromise } from '../runtime/promises.js';
import { callUserCallback } from './faults.js';
import type { IdempotencyKey } from './idempotency-key.js';
import { hasListeners } from './notify.js';
import type { Plan } from './plan.js';
import { Results } from './results.js';
import { Rotation } from './rotation.js';
import type { Call } from './settings.js';

const NO_FAILURES: readonly unknown[] = Object.freeze([]);
const MAX_KEPT_FAILURES = 100;

/** What has happened in one run so far: its attempts, its failures and its time. */
export class History {
  readonly plan: Plan;
  readonly call: Call;
  readonly surroundings: Surroundings;
  /** Its place in the order in which runs, attempts and requests start. */
  readonly startNumber: number;
  readonly results: Results;
  /** Set if the run has targets. */
  readonly rotation: Rotation | undefined;
  /** The target of the attempt that ended last. */
  targetName: string | undefined;
  /** The requests inside this run that a retry must not repeat. */
  bans: Bans;
  /** Attempts begun, the first included. A hedge is not counted. */
  attempts = 0;
  /** The first failure and the latest ones. Replaced on each change, so snapshots can share it. */
  failures = NO_FAILURES;
  /** Made when an attempt first asks for it. */
  idempotencyKey: IdempotencyKey | undefined;

  #delays: BackOffExecution | undefined;
  #startedAt: number | undefined;
  /** Milliseconds of waits that `skipDelays` has skipped. They still count towards the timeout. */
  #skipped = 0;

  constructor(
    plan: Plan,
    call: Call,
    surroundings = findSurroundings(plan.signals, plan.scope?.link),
    startNumber = nextStartNumber(),
  ) {
    this.plan = plan;
    this.call = call;
    this.surroundings = surroundings;
    this.startNumber = startNumber;
    this.results = new Results(plan);
    this.rotation = plan.targets && new Rotation(plan.targets);
    this.bans = new Bans(startNumber);
    // Reading the clock is slow, so do it only if a timeout or a listener needs the time.
    if (plan.timeout < Infinity || hasListeners(plan.listeners)) this.#startedAt = clock.now();
  }

  /** The time on the clock, plus the waits that were skipped. */
  get now(): number {
    return clock.now() + this.#skipped;
  }

  /** Milliseconds since the first attempt began. */
  get elapsed(): number {
    const now = clock.now();
    return now + this.#skipped - (this.#startedAt ??= now);
  }

  set elapsed(millis: number) {
    this.#startedAt = this.now - millis;
  }

  /** The time on the clock at which the run's own timeout passes. */
  get deadline(): number {
    if (this.attempts === 0 && this.plan.isTimedFromFirstAttempt) return Infinity;
    return (this.#startedAt ?? 0) - this.#skipped + this.plan.timeout;
  }

  /** Milliseconds until no retry may start, by the run's own timeout or its parents' limits. */
  get timeLeft(): number {
    const deadline = Math.min(this.deadline, deadlineOf(this.surroundings.parents) - this.#skipped);
    return deadline === Infinity ? deadline : deadline - clock.now();
  }

  get #name(): string {
    return this.plan.name ?? (this.call.name || 'anonymous');
  }

  countAttempt(): void {
    if (this.attempts++ === 0 && this.plan.isTimedFromFirstAttempt) this.elapsed = 0;
  }

  record(failure: unknown): void {
    if (this.failures.length > 0) detachStack(failure);
    const kept = [...this.failures, failure];
    if (kept.length > MAX_KEPT_FAILURES) kept.splice(1, 1);
    this.failures = kept;
  }

  /** Goes on as if the latest attempt had been the first, and had begun just now. */
  restart(): void {
    this.attempts = 1;
    this.failures = this.failures.slice(-1);
    this.#delays = undefined;
    this.elapsed = 0;
  }

  /** Asks the back-off about the latest failure. */
  nextDelay(): number {
    return callUserCallback('The back-off (backOff.nextBackOff)', this.failures, () => {
      this.#delays ??= refusePromise(this.plan.getBackOff().start());
      return checkDelay(this.#delays.nextBackOff(this.failures.at(-1)));
    });
  }

  /** Counts a wait, and returns how long to sleep for it: 0 under `skipDelays`. */
  beginWait(delay: number): number {
    const real = clock.realDelay(delay);
    this.#skipped += delay - real;
    this.rotation?.countSleep(delay);
    return real;
  }

  toState(retryCount: number, successful = false): RetryState {
    return {
      operationName: this.#name,
      retryCount,
      exceptions: this.failures,
      lastException: this.failures.at(-1),
      ...(this.targetName !== undefined && { target: this.targetName }),
      successful,
      elapsed: this.elapsed,
    };
  }

  toException(reason: GiveUpReason, explanation: string | undefined): RetryException {
    return new RetryException(this.#name, reason, this.attempts, this.failures, explanation);
  }
}
