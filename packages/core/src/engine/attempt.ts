import type { RetryContext } from '../api/context.js';
import { AttemptTimeoutError } from '../api/errors.js';
import type { RetryGuard } from '../api/guard.js';
import { clock } from '../runtime/clock.js';
import { FollowingController } from '../runtime/following-controller.js';
import { ignore, observe } from '../runtime/promises.js';
import { Race } from '../runtime/race.js';
import { release } from '../runtime/release.js';
import { within } from './ambient.js';
import { enterOperation, leaveOperation, tellCallers } from './call-stack.js';
import { addMark, countMarks, removeMark } from './give-up-marks.js';
import type { History } from './history.js';
import { Link } from './link.js';
import type { Permits } from './permits.js';
import type { Plan } from './plan.js';

/** The work that an attempt does. */
export type Operation = (attempt: Attempt) => unknown;

/**
 * One call of the operation. It owns its signal, its permits and its result, and frees them when
 * it ends. Users see it as a {@link RetryContext}.
 */
export class Attempt implements RetryContext {
  readonly retryCount: number;
  readonly lastException: unknown;

  readonly #plan: Plan;
  readonly #history: History | undefined;
  readonly #permits: Permits | undefined;
  readonly #earlierMarks = countMarks();
  #state: 'running' | 'kept-open' | 'interrupted' | 'over' = 'running';
  #timesOutAt: number | undefined;
  #race: Race | undefined;
  #reject: ((reason: unknown) => void) | undefined;
  #work: Promise<unknown> | undefined;
  #key: string | undefined;
  // Made on demand, since a controller costs many times more than all the rest of a run.
  #controller: FollowingController | undefined;
  #link: Link | undefined;

  /** A first attempt that nobody can watch or stop has no `history`: its run is made if it fails. */
  constructor(plan: Plan, history?: History, permits?: Permits) {
    this.retryCount = history?.attempts ?? 0;
    this.lastException = history?.failures.at(-1);
    this.#plan = plan;
    this.#history = history;
    this.#permits = permits;
  }

  // These two are static since an error's stack trace would hold their `this` while its run waits.

  /** Calls the operation, with no race. A synchronous throw becomes a rejection. */
  static start(attempt: Attempt, operation: Operation): Promise<unknown> {
    const entry = enterOperation();
    try {
      // As `callSync`, whose frame would be one more for each error's stack trace to capture.
      const isInScope = attempt.#plan.ambient !== undefined;
      return Promise.resolve(
        isInScope ? within(attempt.link, operation, attempt) : operation(attempt),
      );
    } catch (error) {
      return Promise.reject(error);
    } finally {
      leaveOperation(entry, attempt);
    }
  }

  /** Calls the operation. In a scope, the runs that it starts link to the attempt by themselves. */
  static callSync(attempt: Attempt, operation: Operation): unknown {
    return attempt.#plan.ambient ? within(attempt.link, operation, attempt) : operation(attempt);
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new FollowingController(this.#plan.signals);
      if (this.isOver) return this.#controller.signal;
      this.#controller.follow();
      this.link.attach(this.#controller.signal);
    }
    return this.#controller.signal;
  }

  get idempotencyKey(): string {
    if (this.#history) return (this.#history.idempotencyKey ??= this.#plan.createKey());
    return (this.#key ??= this.#plan.createKey());
  }

  /** How many marks on errors the process had made when this attempt began. */
  get earlierMarks(): number {
    return this.#earlierMarks;
  }

  /** The key that this attempt made before it had a run, if it did. */
  get ownKey(): string | undefined {
    return this.#key;
  }

  /** What this attempt and the runs inside it know of each other. */
  get link(): Link {
    if (this.#link) return this.#link;
    const deadline = Math.min(this.#timesOutAt ?? Infinity, this.#history?.deadline ?? Infinity);
    this.#link = new Link(deadline, this.#history?.parents ?? []);
    this.#link.attempt = this;
    return this.#link;
  }

  /** The link, unless nothing has needed one. */
  get linkIfMade(): Link | undefined {
    return this.#link;
  }

  /** The signals that cancel this attempt's run. */
  get runSignals(): readonly AbortSignal[] {
    return this.#plan.signals;
  }

  /** Whether an `attemptTimeout` limits it. */
  get hasTimeout(): boolean {
    return this.#plan.attemptTimeout < Infinity;
  }

  /** Whether the run has moved on, so that nobody is waiting for this attempt's result. */
  get isOver(): boolean {
    return this.#state === 'interrupted' || this.#state === 'over';
  }

  /** Whether it lasts beyond its success, until {@link end} is called. */
  get isKeptOpen(): boolean {
    return this.#state === 'kept-open';
  }

  /** Calls the operation, and rejects without waiting for it on an abort or after the timeout. */
  call(operation: Operation): Promise<unknown> {
    const { signals, attemptTimeout } = this.#plan;
    if (attemptTimeout < Infinity) this.#timesOutAt = clock.now() + attemptTimeout;
    else if (signals.length === 0) return Attempt.start(this, operation);
    let resolve!: (value: unknown) => void;
    let reject!: (reason: unknown) => void;
    const result = new Promise((onValue, onError) => {
      resolve = onValue;
      reject = this.#reject = onError;
    });
    this.#race = new Race(signals, attemptTimeout, this.#interrupt.bind(this));
    // V8 follows only a bare `resolve` to the caller when it builds an async stack trace.
    (this.#work = Attempt.start(this, operation)).then(resolve, reject);
    return result;
  }

  /**
   * Keeps every attempt around this one from being repeated: those that are linked, those that are
   * calling it right now, and those whose error holds `request`. Call it before the operation first
   * awaits. Returns the way to undo it.
   */
  banRepeats(ban: string, request: object | undefined): () => void {
    const lifts: (() => void)[] = [];
    tellCallers((caller) => lifts.push(caller.banRepeats(ban)));
    if (request) addMark({ isExhausted: false, ban }, request);
    return () => {
      for (const lift of lifts) lift();
      if (request) removeMark(request);
    };
  }

  /** Aborts the attempt's signal, and leaves the run to hear what comes of that. */
  abortWith(reason: unknown): void {
    (this.#controller ??= new FollowingController(this.#plan.signals)).abort(reason);
  }

  /** The signal, to stand in for the caller's own: it follows the run's even after a success. */
  lendSignal(): AbortSignal {
    const { signal } = this;
    this.#controller!.countListeners();
    return signal;
  }

  /** Has the attempt last beyond its success, as a stream does, until {@link end} is called. */
  keepOpen(): void {
    if (this.isOver) return;
    this.#state = 'kept-open';
    this.#permits?.reportFirstItem();
  }

  /** Has the signal of an attempt that is over follow the run's, for as long as `owner` is in use. */
  keepSignalFor(owner: object): void {
    this.#controller?.followWhileAlive(owner);
  }

  /** The run has taken the attempt's result. */
  succeed(result: unknown): void {
    const ban = this.#link?.ban;
    if (ban) addMark({ isExhausted: false, ban }, result);
    if (this.#state !== 'kept-open') return this.end('success');
    this.#race?.cancel();
    this.#link?.setDeadline(Infinity);
  }

  /** Frees what the attempt holds. Only the first call counts. */
  end(outcome: RetryGuard.Outcome, error?: unknown, isTurnedDown?: true): void {
    if (this.#state === 'over') return;
    const leftRunning = this.#state === 'interrupted' && this.#work;
    this.#state = 'over';
    this.#race?.cancel();
    this.#race = this.#reject = this.#work = undefined;
    this.#controller?.stopFollowing();
    if (outcome === 'success' || outcome === 'unused') this.#controller?.followWhileListenedTo();
    if (!leftRunning) return this.#free(outcome, error, isTurnedDown);
    // Until that work ends it keeps its permits, and the runs that it starts make no retry.
    this.#link?.setDeadline(-Infinity);
    this.#permits?.interrupt(outcome, error, isTurnedDown);
    void leftRunning
      .then((late) => discard(this.#plan, late), ignore)
      .then(() => this.#free(outcome, error, isTurnedDown));
  }

  #free(outcome: RetryGuard.Outcome, error: unknown, isTurnedDown: true | undefined): void {
    this.#link?.close();
    this.#permits?.settle(outcome, error, isTurnedDown);
  }

  #interrupt(aborted?: AbortSignal): void {
    const { attemptTimeout } = this.#plan;
    const reason: unknown = aborted ? aborted.reason : new AttemptTimeoutError(attemptTimeout);
    this.#state = 'interrupted';
    this.#reject!(reason);
    this.abortWith(reason);
  }
}

/** Releases a result that nobody will receive. Never throws. */
export function discard(plan: Plan, result: unknown): void {
  observe('discard', () => (plan.discard ?? release)(result));
}
