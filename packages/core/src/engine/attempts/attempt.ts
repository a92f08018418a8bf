import type { RetryContext } from '../../api/context.js';
import { AttemptTimeoutError } from '../../api/errors.js';
import { EXPECT_COST, PROGRESS, type RetryGuard } from '../../api/guard.js';
import { Link } from '../../nesting/link.js';
import { nextStartNumber } from '../../nesting/marks.js';
import { callStack, linksBySignal, OUTERMOST } from '../../nesting/surroundings.js';
import { isUnset, readCost } from '../../options/readers.js';
import { clock } from '../../runtime/clock.js';
import { FollowingController } from '../../runtime/following-controller.js';
import { Race } from '../../runtime/race.js';
import type { Candidate, Failure, Route } from '../../targets/route.js';
import { Context } from './context.js';
import { announceStreamEnd } from '../events/announce.js';
import { History } from '../history.js';
import type { Permits, Report } from '../admission/permits.js';
import type { Plan } from '../plan/plan.js';
import { withoutRetry } from '../steps/faults.js';
import type { WorkDescription } from '../work.js';

/** How each attempt of a call is made. */
export interface Operation {
  attempt(attempt: Attempt): unknown;
}

/** The one object that a front end gives the engine for a call. */
export interface Work extends WorkDescription, Operation {}

/** What an attempt is given when it is admitted. */
export interface Grant {
  readonly permits: Permits | undefined;
  /** Its target, if the run has targets. */
  readonly candidate: Candidate | undefined;
  readonly isHedge: boolean;
}

/** One call of the operation. It owns its signal and its permits, and frees them when it ends. */
export class Attempt {
  readonly plan: Plan;
  readonly context: RetryContext;
  readonly startNumber = nextStartNumber();

  readonly #description: WorkDescription;
  #history: History | undefined;
  readonly #grant: Grant | undefined;
  #state: 'running' | 'kept-open' | 'interrupted' | 'ended' = 'running';
  #hasProgressed = false;
  /** Whether its run has succeeded with its first item. */
  #isStreaming = false;
  #onSuccess: (() => void) | undefined;
  #timesOutAt: number | undefined;
  #race: Race | undefined;
  #reject: ((reason: unknown) => void) | undefined;
  #work: Promise<unknown> | undefined;
  #controller: FollowingController | undefined;
  #link: Link | undefined;

  /** `history` is left out on the fast path, where the attempt starts before there is a `Run`. */
  constructor(plan: Plan, work: WorkDescription, history?: History, grant?: Grant) {
    this.plan = plan;
    this.#grant = grant;
    this.context = history ? contextOf(this, history) : new Context(this, 0);
    this.#description = work;
    this.#history = history;
    if (grant?.candidate) history!.route!.begin(grant.candidate);
  }

  /** Its target, if the run has targets. */
  get candidate(): Candidate | undefined {
    return this.#grant?.candidate;
  }

  /** Whether it runs beside an attempt that is slow. */
  get isHedge(): boolean {
    return this.#grant?.isHedge ?? false;
  }

  get #permits(): Permits | undefined {
    return this.#grant?.permits;
  }

  /** The run's history. On the fast path, it is made when it is first needed. */
  get history(): History {
    if (this.#history) return this.#history;
    this.#history = new History(this.plan, this.#description, OUTERMOST, this.startNumber);
    this.#history.countAttempt();
    return this.#history;
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** The signal's controller. */
  get controller(): FollowingController {
    if (this.#controller) return this.#controller;
    this.#controller = new FollowingController(this.plan.signals);
    if (!this.isOver) this.#controller.follow();
    linksBySignal.set(this.#controller.signal, this.link);
    return this.#controller;
  }

  get idempotencyKey(): string {
    return this.history.key.read();
  }

  /** What connects this attempt with the runs inside it. */
  get link(): Link {
    if (this.#link) return this.#link;
    const { deadline, surroundings, bans } = this.history;
    const link = (this.#link = new Link(
      'attempt',
      Math.min(this.#timesOutAt ?? Infinity, deadline),
      surroundings,
    ));
    link.context = this.context;
    link.bans = bans;
    if (this.#state === 'kept-open') link.liftDeadline();
    if (this.#state === 'ended' && !this.#work) link.close();
    return link;
  }

  /** The runs inside that have given up, if any has. */
  get giveUps(): Link['giveUps'] {
    return this.#link?.giveUps;
  }

  /** Whether the run has moved on, so that nobody is waiting for this attempt's result. */
  get isOver(): boolean {
    return this.#state === 'interrupted' || this.#state === 'ended';
  }

  /** Whether a timeout or a hedge may end it while its run goes on. */
  get mayEndAlone(): boolean {
    return this.plan.attemptTimeout < Infinity || Boolean(this.plan.hedge);
  }

  /** Whether the operation has reported progress. */
  get hasProgressed(): boolean {
    return this.#hasProgressed;
  }

  /** Whether {@link keepOpen} was called, and the attempt has not ended yet. */
  get isKeptOpen(): boolean {
    return this.#state === 'kept-open';
  }

  /** Does the work, and rejects without waiting for it on an abort or after `attemptTimeout`. */
  start(work: Operation): Promise<unknown> {
    const mayBeInterrupted = this.plan.signals.length > 0 || this.mayEndAlone;
    return mayBeInterrupted ? this.#startRace(work) : this.#toPromise(work);
  }

  /** Does the work as this attempt, so that the runs and requests inside are linked to it. */
  enter(work: Operation): unknown {
    const { scope } = this.plan;
    const caller = callStack.top;
    callStack.top = this;
    try {
      return scope ? scope.enter(this.link, () => work.attempt(this)) : work.attempt(this);
    } finally {
      callStack.top = caller;
    }
  }

  /** Stops waiting for the work that {@link start} began, and aborts its signal. */
  interrupt(reason: unknown): void {
    this.#state = 'interrupted';
    this.#reject!(reason);
    this.abort(reason);
  }

  reportProgress(): void {
    this.#description.refuseProgress?.();
    if (this.isOver) return;
    this.#hasProgressed = true;
    this.history.bans.releaseSuccesses();
    this.#permits?.tell(PROGRESS);
  }

  /** The operation has taken `reportCost` from its context. */
  expectCost(): void {
    this.#permits?.tell(EXPECT_COST);
  }

  reportCost(given: unknown): void {
    if (isUnset(given)) return;
    // The work has been paid for by now, so a mistake here must not repeat it.
    const cost = withoutRetry(() => readCost('The cost to report', given));
    this.#permits?.reportCost(cost);
  }

  /** `attemptTimeout` no longer applies, because the work limits its own waits from now on. */
  liftTimeout(): void {
    this.#race?.cancelTimer();
  }

  /** Aborts the attempt's signal. The run keeps waiting for the operation's result. */
  abort(reason: unknown): void {
    const { aborting } = callStack;
    callStack.aborting = this;
    this.controller.abort(reason);
    callStack.aborting = aborting;
  }

  /** Takes over work that an earlier attempt began, with its idempotency key, bans and signal. */
  continueFrom(earlier: Attempt): void {
    const { signal } = this;
    this.history.takeOver(earlier.history);
    this.link.bans = this.history.bans;
    signal.addEventListener('abort', () => earlier.abort(signal.reason));
  }

  /** Sets what is called if the attempt ends without a failure or an abort. */
  onSuccess(callback: () => void): void {
    this.#onSuccess = callback;
  }

  /** Keeps a stream's or Observable's attempt open after its first item, until {@link end}. */
  keepOpen(): void {
    if (this.isOver) return;
    this.#state = 'kept-open';
    this.#permits?.reportFirstItem();
  }

  /** Called when the run accepts the attempt's result. */
  succeed(): void {
    if (this.candidate) this.history.route!.countSuccess(this.candidate);
    if (this.#state !== 'kept-open') return this.end('success');
    this.#isStreaming = true;
    this.#race?.cancel();
    this.#link?.liftDeadline();
    // Resuming a stream does not repeat the request that opened it.
    this.history.clearBans();
    if (this.#link) this.#link.bans = this.history.bans;
  }

  /** Counts its failure against its target, on the route of the run that judges it. */
  failOn(route: Route, failure: Failure): void {
    const candidate = this.candidate!;
    if (this.#hasProgressed) route.countSuccess(candidate);
    const others = route.countFailure(candidate, failure);
    if (others && !this.#hasProgressed) this.#permits?.reportTargetFailure(others);
  }

  /** Frees what the attempt holds. Only the first call counts. */
  end(outcome: RetryGuard.Outcome, error?: unknown, isNotRetryable?: true): void {
    if (this.#state === 'ended') return;
    if (this.#state !== 'interrupted') this.#work = undefined;
    this.#state = 'ended';
    this.#race?.cancel();
    this.#controller?.stopFollowing();
    const isSuccess = outcome === 'success' && error === undefined;
    if (isSuccess || outcome === 'unused') this.#onSuccess?.();
    if (isSuccess && this.#isStreaming) announceStreamEnd(this.history);
    if (this.#work) this.#freeWhenDone(this.#work, outcome, error, isNotRetryable);
    else this.#free(outcome, error, isNotRetryable);
    if (this.candidate) this.history.route!.end(this.candidate);
  }

  #startRace(work: Operation): Promise<unknown> {
    const { signals, attemptTimeout } = this.plan;
    if (attemptTimeout < Infinity) this.#timesOutAt = clock.now() + attemptTimeout;
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#race = new Race(signals, attemptTimeout, (aborted) =>
        this.interrupt(aborted ? aborted.reason : new AttemptTimeoutError(attemptTimeout)),
      );
      // Pass `resolve` itself, or V8 leaves the caller out of async stack traces.
      (this.#work = this.#toPromise(work)).then(resolve, reject);
    });
  }

  /** Work that ignores its signal keeps its permits until it ends. */
  #freeWhenDone(work: Promise<unknown>, ...report: Report): void {
    this.#permits?.reportInterrupt(...report);
    void this.history.results.discardWhenDone(work).then(() => this.#free(...report));
  }

  #free(outcome: RetryGuard.Outcome, error?: unknown, isNotRetryable?: boolean): void {
    this.#work = undefined;
    this.#link?.close();
    this.#permits?.settle(outcome, error, isNotRetryable);
  }

  #toPromise(work: Operation): Promise<unknown> {
    try {
      return Promise.resolve(this.enter(work));
    } catch (error) {
      return Promise.reject(error);
    }
  }
}

function contextOf(attempt: Attempt, { attempts, failures }: History): Context {
  return new Context(
    attempt,
    Math.max(attempts - 1, 0),
    failures.at(-1),
    attempt.candidate?.target,
  );
}
