import type { RetryContext } from '../api/context.js';
import { AttemptTimeoutError } from '../api/errors.js';
import type { RetryGuard } from '../api/guard.js';
import { Bans } from '../nesting/bans.js';
import { Link } from '../nesting/link.js';
import { nextStartNumber } from '../nesting/marks.js';
import { callStack, linksBySignal, OUTERMOST } from '../nesting/surroundings.js';
import { clock } from '../runtime/clock.js';
import { FollowingController } from '../runtime/following-controller.js';
import { ignore } from '../runtime/promises.js';
import { Race } from '../runtime/race.js';
import { Context } from './context.js';
import { History } from './history.js';
import { IdempotencyKey } from './idempotency-key.js';
import type { Permits } from './permits.js';
import type { Plan } from './plan.js';
import { expectUnusedResults } from './results.js';
import type { Call } from './settings.js';

/** A call, and how each of its attempts is made. */
export interface Work extends Call {
  attempt(attempt: Attempt): unknown;
}

/** One call of the operation. It owns its signal and its permits, and frees them when it ends. */
export class Attempt {
  readonly plan: Plan;
  readonly context: RetryContext;
  readonly startNumber = nextStartNumber();
  /** Called if the attempt ends without a failure or an abort. */
  onSuccess: (() => void) | undefined;
  /** Whether the operation has reported progress. */
  hasProgressed = false;

  readonly #call: Call;
  #history: History | undefined;
  readonly #permits: Permits | undefined;
  #state: 'running' | 'kept-open' | 'interrupted' | 'ended' = 'running';
  #timesOutAt: number | undefined;
  #race: Race | undefined;
  #reject: ((reason: unknown) => void) | undefined;
  #work: Promise<unknown> | undefined;
  #controller: FollowingController | undefined;
  #link: Link | undefined;

  /** `history` is left out on the fast path, where the attempt starts before there is a `Run`. */
  constructor(plan: Plan, call: Call, history?: History, permits?: Permits) {
    this.plan = plan;
    this.context = history ? contextOf(this, history) : new Context(this, 0);
    this.#call = call;
    this.#history = history;
    this.#permits = permits;
  }

  /** The run's history. On the fast path, it is made when it is first needed. */
  get history(): History {
    if (this.#history) return this.#history;
    this.#history = new History(this.plan, this.#call, OUTERMOST, this.startNumber);
    this.#history.attempts = 1;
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

  get key(): IdempotencyKey {
    return (this.history.idempotencyKey ??= new IdempotencyKey(this.history));
  }

  get idempotencyKey(): string {
    return this.key.read();
  }

  /** What connects this attempt with the runs inside it. */
  get link(): Link {
    if (this.#link) return this.#link;
    const { deadline, surroundings, bans } = this.history;
    const link = (this.#link = new Link(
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

  /** Whether {@link keepOpen} was called, and the attempt has not ended yet. */
  get isKeptOpen(): boolean {
    return this.#state === 'kept-open';
  }

  /** Does the work, and rejects without waiting for it on an abort or after `attemptTimeout`. */
  start(work: Work): Promise<unknown> {
    const mayBeInterrupted = this.plan.signals.length > 0 || this.mayEndAlone;
    return mayBeInterrupted ? this.#startRace(work) : this.#toPromise(work);
  }

  /** Does the work as this attempt, so that the runs and requests inside are linked to it. */
  enter(work: Pick<Work, 'attempt'>): unknown {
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
    this.plan.refuseProgress?.();
    if (this.isOver) return;
    this.hasProgressed = true;
    this.history.bans.releaseSuccesses();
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
    this.history.idempotencyKey = earlier.key;
    this.#useBans(earlier.history.bans);
    signal.addEventListener('abort', () => earlier.abort(signal.reason));
  }

  /** Keeps a stream's or Observable's attempt open after its first item, until {@link end}. */
  keepOpen(): void {
    if (this.isOver) return;
    this.#state = 'kept-open';
    this.#permits?.reportFirstItem();
  }

  /** Called when the run accepts the attempt's result. */
  succeed(): void {
    if (this.#state !== 'kept-open') return this.end('success');
    this.#race?.cancel();
    this.#link?.liftDeadline();
    // Start with no bans: resuming a stream does not repeat the request that opened it.
    this.#useBans(new Bans(nextStartNumber()));
  }

  /** Frees what the attempt holds. Only the first call counts. */
  end(outcome: RetryGuard.Outcome, error?: unknown, isNotRetryable?: true): void {
    if (this.#state === 'ended') return;
    if (this.#state !== 'interrupted') this.#work = undefined;
    this.#state = 'ended';
    this.#race?.cancel();
    this.#controller?.stopFollowing();
    if ((outcome === 'success' && error === undefined) || outcome === 'unused') this.onSuccess?.();
    if (!this.#work) return this.#free(outcome, error, isNotRetryable);
    expectUnusedResults();
    // Work that ignores its signal keeps its permits until it ends.
    this.#permits?.reportInterrupt(outcome, error, isNotRetryable);
    void this.#work
      .then((late) => this.history.results.discardLate(late), ignore)
      .then(() => this.#free(outcome, error, isNotRetryable));
  }

  #startRace(work: Work): Promise<unknown> {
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

  #free(outcome: RetryGuard.Outcome, error: unknown, isNotRetryable: true | undefined): void {
    this.#work = undefined;
    this.#link?.close();
    this.#permits?.settle(outcome, error, isNotRetryable);
  }

  #toPromise(work: Work): Promise<unknown> {
    try {
      return Promise.resolve(this.enter(work));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  #useBans(bans: Bans): void {
    this.history.bans = bans;
    if (this.#link) this.#link.bans = bans;
  }
}

function contextOf(attempt: Attempt, { attempts, failures, rotation }: History): Context {
  return new Context(attempt, Math.max(attempts - 1, 0), failures.at(-1), rotation?.take());
}
