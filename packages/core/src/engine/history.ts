import { STOP, type BackOffExecution } from '../api/back-off.js';
import { RetryException, type GiveUpReason } from '../api/errors.js';
import type { RetryState } from '../api/state.js';
import { checkDelay } from '../backoff/checks.js';
import { detachStack } from '../failures/causes.js';
import { networkVerdictOf } from '../failures/network-errors.js';
import { Bans } from '../nesting/bans.js';
import { earliestLimitOf, type Surroundings } from '../nesting/link.js';
import { nextStartNumber } from '../nesting/marks.js';
import { findSurroundings } from '../nesting/surroundings.js';
import { clock } from '../runtime/clock.js';
import { areRetriesDisabled } from '../runtime/disable-retries.js';
import { refusePromise } from '../runtime/promises.js';
import type { Candidate, Route } from '../targets/route.js';
import { START_ROUTE } from '../targets/target-pool.js';
import { IdempotencyKey } from './attempts/idempotency-key.js';
import { hasListeners } from './events/notify.js';
import type { Plan } from './plan/plan.js';
import { Results } from './results/results.js';
import { callUserCallback } from './steps/faults.js';
import type { WorkDescription } from './work.js';

const NO_FAILURES: readonly unknown[] = Object.freeze([]);
const STOPPED: BackOffExecution = { nextBackOff: () => STOP };
const MAX_KEPT_FAILURES = 100;

/** For a run that began after a stream's item: whether the stream can go on from there. */
export type AfterItem = 'resumes' | 'ends';

/** What has happened in one run so far: its attempts, its failures and its time. */
export class History {
  readonly plan: Plan;
  readonly work: WorkDescription;
  readonly surroundings: Surroundings;
  /** Its place in the order in which runs, attempts and requests start. */
  readonly startNumber: number;
  readonly results: Results;

  #route: Route | undefined;
  #attempts = 0;
  #failures = NO_FAILURES;
  /** The target of the attempt that ended last. */
  #targetName: string | undefined;
  #lastAnswer: { readonly failure: unknown; readonly targetName: string | undefined } | undefined;
  #afterItem: AfterItem | undefined;
  #bans: Bans | undefined;
  #key: IdempotencyKey | undefined;
  #delays: BackOffExecution | undefined;
  /** How many of those delays it has taken. */
  #retries = 0;
  #startedAt: number | undefined;
  /** Milliseconds of waits that `skipDelays` has skipped. They still count towards the timeout. */
  #skipped = 0;

  constructor(
    plan: Plan,
    work: WorkDescription,
    surroundings = findSurroundings(plan.signals, plan.scope?.link),
    startNumber = nextStartNumber(),
  ) {
    this.plan = plan;
    this.work = work;
    this.surroundings = surroundings;
    this.startNumber = startNumber;
    this.results = new Results(work.discard?.bind(work) ?? plan.discard);
    this.#route = plan.targets?.[START_ROUTE]({
      clock: this,
      canMove: plan.rules.maxRetries !== 0 && this.retryCap > 0 && !work.cannotMove,
      first: work.firstTarget,
      begunAt: work.begunAt?.(),
    });
    if (!work.isTimedFromFirstAttempt) this.startClock();
  }

  /** Attempts begun, the first included. A hedge is not counted. */
  get attempts(): number {
    return this.#attempts;
  }

  /** The first failure and the latest ones. Replaced on each change, so snapshots can share it. */
  get failures(): readonly unknown[] {
    return this.#failures;
  }

  /** Set if the run has targets. */
  get route(): Route | undefined {
    return this.#route;
  }

  get afterItem(): AfterItem | undefined {
    return this.#afterItem;
  }

  /** The requests inside this run that a retry must not repeat. */
  get bans(): Bans {
    return (this.#bans ??= new Bans(this.startNumber));
  }

  get key(): IdempotencyKey {
    return (this.#key ??= new IdempotencyKey(this));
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

  /** The time on the clock at which the run's own timeout passes. */
  get deadline(): number {
    return (this.#startedAt ?? Infinity) - this.#skipped + this.plan.timeout;
  }

  /** Milliseconds until no retry may start, by the run's own timeout or its parents' limits. */
  get timeLeft(): number {
    const outer = earliestLimitOf(this.surroundings.parents).deadline;
    const deadline = Math.min(this.deadline, outer - this.#skipped);
    return deadline === Infinity ? deadline : deadline - clock.now();
  }

  /** The most retries that its scopes allow, or `Infinity`. */
  get retryCap(): number {
    return areRetriesDisabled() ? 0 : this.plan.retryCap;
  }

  /** Whether it has made all the retries that its scopes allow. */
  get isAtCap(): boolean {
    return this.#retries >= this.retryCap;
  }

  get #name(): string {
    return this.plan.name ?? (this.work.name || 'anonymous');
  }

  countAttempt(): void {
    if (this.#attempts++ === 0 && this.work.isTimedFromFirstAttempt) this.startClock();
  }

  /** The run's timeout counts from now, unless it has begun to. */
  startClock(): void {
    const { timeout, listeners } = this.plan;
    // Reading the clock is slow, so do it only if a timeout or a listener needs the time.
    if (timeout < Infinity || hasListeners(listeners)) this.#startedAt ??= this.now;
  }

  /** An attempt at the target with this name has ended. */
  noteTarget(name: string | undefined): void {
    this.#targetName = name;
  }

  record(failure: unknown): void {
    const earlier = this.#failures;
    if (earlier.length > 0) detachStack(failure);
    const kept = earlier.length < MAX_KEPT_FAILURES ? earlier : [earlier[0], ...earlier.slice(2)];
    this.#failures = kept.concat([failure]);
  }

  /** This earlier failure, at the target with this name, counts as the latest one again. */
  returnTo(failure: unknown, targetName: string | undefined): void {
    const index = this.#failures.lastIndexOf(failure);
    this.#failures = [...this.#failures.filter((_, at) => at !== index), failure];
    this.#targetName = targetName;
  }

  /** The failure before the latest counts as the latest one again. */
  returnToPrevious(): void {
    this.returnTo(this.#failures.at(-2), this.#targetName);
  }

  /** Remembers the latest failure as a target's answer, unless the target could not be reached. */
  noteAnswer(isRejectedResult: boolean): void {
    const failure = this.#failures.at(-1);
    if (!isRejectedResult && networkVerdictOf(failure) === 'safe') return;
    if (!isRejectedResult) this.results.discardRejected();
    // A user's rejected result is closed when the next attempt begins.
    const isKept = !isRejectedResult || this.work.failsWith === 'last-outcome';
    this.#lastAnswer = isKept ? { failure, targetName: this.#targetName } : undefined;
  }

  /** One target's answer says more than a later failure to reach another, so it counts as the last. */
  returnToLastAnswer(): void {
    const answer = this.#lastAnswer;
    if (answer && answer.targetName !== this.#targetName) {
      this.returnTo(answer.failure, answer.targetName);
    }
  }

  /** Asks the back-off about the latest failure. Once it has said `STOP`, it is not asked again. */
  nextDelay(): number {
    const delay = this.#askBackOff(() => (this.#delays ??= this.#startBackOff()));
    if (delay === STOP) this.#delays = STOPPED;
    else this.#retries++;
    return delay;
  }

  /** Whether the policy allows any retry after the latest failure. This uses up none. */
  allowsRetry(): boolean {
    const { maxRetries } = this.plan.rules;
    if (this.retryCap === 0) return false;
    if (maxRetries !== undefined) return maxRetries > 0;
    return this.#askBackOff(() => this.#startBackOff()) !== STOP;
  }

  /** Counts a wait, and returns how long to sleep for it: 0 under `skipDelays`. */
  countWait(delay: number): number {
    const real = clock.realDelay(delay);
    this.#route?.countWait(delay);
    this.#skipped += delay - real;
    return real;
  }

  /** The run has ended with this value. */
  endWith(value: unknown): void {
    this.#key?.onSuccess();
    this.results.end(value);
  }

  /** The run has ended with this error. */
  endWithError(error: unknown): void {
    this.#key?.onFailure([error, this.#failures.at(-1)]);
    this.results.end();
  }

  /** Goes on as if the latest attempt had been the first, and had begun just now. */
  restart(): void {
    this.#attempts = 1;
    this.#failures = this.#failures.slice(-1);
    this.#delays = undefined;
    this.#retries = 0;
    this.backdate(0);
  }

  /** Goes on as if the first attempt had begun this many milliseconds ago. */
  backdate(elapsed: number): void {
    this.#startedAt = this.now - elapsed;
  }

  /** Goes on from an attempt with this number, which has failed in another process. */
  restore(attempts: number, failure: unknown): void {
    this.#attempts = attempts;
    this.record(failure);
  }

  /** Goes on with the work of a run that was left unfinished, under its key and bans. */
  takeOver(earlier: History): void {
    this.#key = earlier.key;
    this.#bans = earlier.bans;
  }

  /** The requests so far no longer count, since going on would not repeat them. */
  clearBans(): void {
    this.#bans = new Bans(nextStartNumber());
  }

  /** The history of a new run, whose first attempt is this run's last, which has given an item. */
  continueAfterItem(candidate: Candidate | undefined, afterItem: AfterItem): History {
    const next = new History(this.plan, this.work);
    // Keep the target, since another one would not know the stream's position.
    next.#route = candidate && this.#route!.stayAt(candidate, next);
    next.#attempts = 1;
    next.#bans = this.bans;
    next.#afterItem = afterItem;
    return next;
  }

  toState(retryCount: number, successful = false): RetryState {
    const state: { -readonly [Name in keyof RetryState]: RetryState[Name] } = {
      operationName: this.#name,
      retryCount,
      exceptions: this.#failures,
      lastException: this.#failures.at(-1),
      successful,
      elapsed: this.elapsed,
    };
    if (this.#targetName !== undefined) state.target = this.#targetName;
    if (this.plan.key !== undefined) state.key = this.plan.key;
    return state;
  }

  toException(reason: GiveUpReason, explanation: string | undefined): RetryException {
    return new RetryException(this.#name, reason, this.#attempts, this.#failures, explanation);
  }

  #startBackOff(): BackOffExecution {
    return refusePromise((this.work.getBackOff?.() ?? this.plan.rules.getBackOff()).start());
  }

  #askBackOff(getExecution: () => BackOffExecution): number {
    return callUserCallback('The back-off (backOff.nextBackOff)', this.#failures, () =>
      checkDelay(getExecution().nextBackOff(this.#failures.at(-1))),
    );
  }
}
