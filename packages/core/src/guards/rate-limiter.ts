import {
  ASK_AGAIN,
  engineInfoOf,
  FREE_PERMIT,
  LEARNS_RATE,
  RANK,
  rankOf,
  type Rank,
  type RetryGuard,
} from '../api/guard.js';
import { isThrottled } from '../failures/classify.js';
import { retryAfterOf } from '../failures/retry-after.js';
import { readPeriod, type DurationInput } from '../options/duration.js';
import { readOptions } from '../options/read-options.js';
import {
  readCount,
  readPositiveCount,
  wordReader,
  wrongType,
  type NumberInput,
} from '../options/readers.js';
import { callThrough, type LimiterCallOptions } from './call-through.js';
import { LearnedRate, type Started } from './learned-rate.js';
import { Pauses } from './pauses.js';
import { perTarget, type KeyedGuard } from './per-key.js';
import { createQueue } from './polling-queue.js';
import { QueueOrder } from './queue-order.js';
import { createRank } from './ranks.js';
import { readStore, type RateLimitStore } from './rate-limit-store.js';
import { RatePermit, type PermitIssuer, type RateClaim } from './rate-permit.js';
import { RateWindow, type RateLimit } from './rate-window.js';
import { InvocationRejectedError, refuseForPause, refuseForRate } from './rejection.js';
import { MAX_REQUESTS, SharedQuota } from './shared-quota.js';
import { WORTH, type Worth } from './spare-guards.js';
import { guardTime } from '../runtime/guard-time.js';

/** The settings of a {@link RateLimiter}. */
export interface RateLimiterOptions {
  /**
   * The most attempts, or cost, in any period of `per`. Default: it learns one from refusals, for
   * each origin or target.
   */
  limit?: NumberInput | undefined;
  /** The length of that period, or a unit like `'minute'`. A finite `limit` needs it, and it needs a `limit`. */
  per?: DurationInput | undefined;
  /** What it counts: attempts, or the `cost` option of their calls. Default: `'attempts'`. */
  counts?: 'attempts' | 'cost' | (string & {}) | undefined;
  /** How many calls may wait before more are refused. Default: no limit. */
  maxQueue?: NumberInput | undefined;
  /** Shares a quota and the pauses between processes. While it is down, only `limit` applies. */
  store?: RateLimitStore | undefined;
}

/** A rate limiter as it stood at one moment. */
export interface RateLimiterSnapshot {
  /** The attempts, or the cost, that it allows each second: as given, the lowest learned, or `Infinity`. */
  readonly rate: number;
  /** The calls in its queue. */
  readonly waiting: number;
  /** Milliseconds left of the longest pause that a server has asked for, or 0. */
  readonly pausedFor: number;
  /** Whether its store answered when last asked, if it has one. */
  readonly store: 'up' | 'down' | undefined;
}

const READERS = {
  limit: readPositiveCount,
  per: readPeriod,
  counts: wordReader('attempts', 'cost'),
  maxQueue: readCount,
  store: readStore,
};

/** Sends a call out of the queue, to wait for the pause that its target has begun meanwhile. */
const EXPIRED_PERMIT: RetryGuard.Permit = { confirm: () => ASK_AGAIN, settle() {} };

/**
 * A guard that holds attempts to a rate, first in first out unless its calls are aborted as soon as they start. When one fails with a hint such as
 * `Retry-After`, all calls to its origin or target wait that out, for at most a minute, and then
 * start spread out.
 *
 * @example
 * ```ts
 * const fetch = createRetryingFetch({ guards: [new RateLimiter({ limit: 100, per: 'minute' })] });
 * ```
 */
export class RateLimiter implements RetryGuard {
  readonly #rank: Rank;
  readonly #countsCost: boolean;
  readonly #maxCost: number;
  readonly #maxQueue: number;
  readonly #limit: RateLimit;
  readonly #learned: LearnedRate | undefined;
  readonly #quota: SharedQuota | undefined;
  readonly #pauses = new Pauses();
  /** The cost of the attempts that have had their turn and now wait for a slot, by their lane. */
  readonly #suspended = new Map<unknown, number>();
  readonly #order = new QueueOrder();
  readonly #queue = createQueue<RateClaim>({
    take: (claim) => this.#take(claim),
    isBlocked: (claim) => this.#isBlocked(claim),
    isNewestFirst: () => this.#order.isNewestFirst,
  });
  readonly #issuer: PermitIssuer;
  /** Learns for the calls that have an origin or target, since each may allow another rate. */
  #byTarget: KeyedGuard<RateLimiter> | undefined;
  #running = 0;
  #getsReports = false;

  /** By default it learns its limit from 429s, and any number of calls may wait. */
  constructor(options?: RateLimiterOptions) {
    const { limit, per, counts, maxQueue, store } = readOptions('RateLimiter', options, READERS);
    if (limit !== undefined && limit < Infinity && per === undefined) {
      throw wrongType('per', 'given with limit, like "1s"', per);
    }
    if (per !== undefined && limit === undefined) {
      throw new TypeError('limit must be given with per. To learn a limit, leave out both');
    }
    this.#rank = createRank(store ? 'store' : 'rate');
    this.#countsCost = counts === 'cost';
    this.#maxCost = Math.min(limit ?? Infinity, store?.points ?? Infinity);
    this.#maxQueue = maxQueue ?? Infinity;
    this.#learned = limit === undefined ? new LearnedRate() : undefined;
    this.#limit = this.#learned ?? new RateWindow(limit!, per ?? 1);
    if (this.#learned && !store) {
      this.#byTarget = perTarget(() => RateLimiter.#forOneTarget({ counts, maxQueue }));
    }
    this.#quota =
      store &&
      new SharedQuota(store, {
        onAnswer: (pausedFor, target) => this.#onStoreAnswer(pausedFor, target),
        onRefund: () => this.#queue.serve(),
      });
    this.#issuer = {
      limit: this.#limit,
      countsCost: this.#countsCost,
      isPausedAt: (now, { target }) =>
        this.#pauses.overall.leftAt(now) > 0 || this.#pauses.isPausedAt(now, target),
      countSuspended: ({ lane }, cost) => this.#countSuspended(lane, cost),
      begin: (now, claim) => this.#begin(now, claim),
      expectReports: () => (this.#getsReports = true),
      serve: () => this.#queue.serve(),
    };
  }

  static #forOneTarget(options: RateLimiterOptions): RateLimiter {
    const limiter = new RateLimiter(options);
    limiter.#byTarget = undefined;
    return limiter;
  }

  get #limitersOfTargets(): RateLimiter[] {
    return this.#byTarget?.entries().map(([, limiter]) => limiter) ?? [];
  }

  /** False while it remembers recent attempts, a learned limit or a pause. */
  get isIdle(): boolean {
    const now = guardTime();
    const isIdle = this.#limit.isIdleAt(now) && this.#pauses.leftAt(now) === 0;
    return isIdle && this.#limitersOfTargets.every((limiter) => limiter.isIdle);
  }

  /** @hidden */
  get [WORTH](): Worth {
    return this.isIdle ? 'idle' : 'limiting';
  }

  /** @hidden */
  [RANK](info: RetryGuard.Info): Rank | undefined {
    return this.#byTarget && info.target ? rankOf(this.#byTarget, info) : this.#rank;
  }

  /** Its rate and queue, as for a health endpoint. */
  snapshot(): RateLimiterSnapshot {
    const now = guardTime();
    const own: RateLimiterSnapshot = {
      rate: this.#learned?.isIdleAt(now) ? Infinity : this.#limit.rate,
      waiting: this.#queue.size + this.#pauses.waiting,
      pausedFor: this.#pauses.leftAt(now),
      store: this.#quota && (this.#quota.isDown ? 'down' : 'up'),
    };
    return this.#limitersOfTargets.map((limiter) => limiter.snapshot()).reduce(combine, own);
  }

  /** Runs the operation in its turn, with no retry, or rejects with `InvocationRejectedError`. */
  execute<T>(operation: () => T | PromiseLike<T>, options?: LimiterCallOptions): Promise<T> {
    return callThrough(this, operation, options);
  }

  /** Has each attempt wait its turn. Refuses it at once if that would come too late for its run. */
  admit(
    step: RetryGuard.Step,
    info?: Partial<RetryGuard.Info>,
  ): RetryGuard.Answer | Promise<RetryGuard.Answer> {
    if (step === 'wait') return FREE_PERMIT;
    if (this.#byTarget && info?.target) {
      return this.#byTarget.admit(step, info as RetryGuard.Info) as ReturnType<
        RateLimiter['admit']
      >;
    }
    if (this.#learned && info) Reflect.set(info, LEARNS_RATE, true);
    const cost = this.#countsCost ? (info?.cost ?? 1) : 1;
    if (cost > this.#maxCost) {
      const message = `A cost of ${cost} is above the rate limit of ${this.#maxCost}`;
      return { reason: 'rate-limit', error: new InvocationRejectedError(message) };
    }
    const own = engineInfoOf(info);
    const held = own && this.#pauses.admit(own, this.#maxQueue);
    return held ?? this.#join({ cost, lane: own?.slots, target: own?.target, run: own?.run }, info);
  }

  #join(
    claim: RateClaim,
    info: Partial<RetryGuard.Info> | undefined,
  ): RetryGuard.Answer | Promise<RetryGuard.Answer> {
    // Reading the clock is much of a call's cost, so the common case does without it.
    const isQuiet = this.#queue.size === 0 && this.#suspended.size === 0 && !this.#quota;
    if (isQuiet && this.#limit.hasRoomFor(claim.cost) && this.#pauses.overall.isOver) {
      return new RatePermit(this.#issuer, claim, undefined);
    }
    const ahead = this.#queue.count(
      (first) => first.lane === claim.lane || !this.#isBlocked(first),
    );
    const { size } = ahead;
    if (size === 0 && !this.#quota && !this.#isBlocked(claim)) {
      const taken = this.#take(claim);
      if (typeof taken !== 'number') return taken;
    }

    const now = guardTime();
    const wait = Math.max(
      this.#limit.waitAt(now, claim.cost, ahead.cost + (this.#suspended.get(claim.lane) ?? 0)),
      this.#pauses.overall.waitAt(now, size + 1),
      this.#quota?.waitAt(now) ?? 0,
    );
    // One call must be allowed to wait for the store's answer, even under `maxQueue: 0`.
    const isFull = size >= this.#maxQueue && (size > 0 || wait > 0 || !this.#quota);
    const timeLeft = info?.remainingTime ?? Infinity;
    // An attempt that is still running may report a lower cost, and so make room sooner.
    const isTooLate =
      timeLeft === 0 || (wait >= timeLeft && !(this.#getsReports && this.#running > 0));
    if (isFull || isTooLate) {
      this.#learned?.onLostCall();
      this.#queue.serve();
      const isPaused = this.#pauses.overall.leftAt(now) > 0;
      return isPaused ? refuseForPause(wait, size) : refuseForRate(wait, size);
    }
    const permit = this.#queue.wait(info?.signal, claim);
    if (this.#learned) permit.catch(() => this.#learned!.onLostCall());
    this.#queue.serve();
    return permit;
  }

  /** Whether the calls that wait for the same slots would use up the room. */
  #isBlocked({ lane, cost }: RateClaim): boolean {
    const ahead = this.#suspended.get(lane);
    return ahead !== undefined && this.#limit.waitAt(guardTime(), cost, ahead) > 0;
  }

  #take(claim: RateClaim): RetryGuard.Permit | number {
    const [now, waiters, { cost, target }] = [guardTime(), Math.max(this.#queue.size, 1), claim];
    if (this.#pauses.isPausedAt(now, target)) return EXPIRED_PERMIT;
    const wait = Math.max(
      this.#limit.waitAt(now, cost, 0),
      this.#pauses.overall.waitAt(now, waiters),
    );
    if (wait > 0) return wait;
    const points = this.#quota?.take(now, cost, this.#countReady(waiters), target);
    if (typeof points === 'number') return points;
    this.#pauses.overall.pass(now, waiters);
    return new RatePermit(this.#issuer, claim, points);
  }

  /** For how many waiters to ask the store at once: all that could start now, or 1 with costs. */
  #countReady(waiters: number): number {
    const most = this.#countsCost ? 1 : Math.min(waiters, MAX_REQUESTS);
    let ready = 1;
    while (ready < most && this.#limit.hasRoomFor(ready + 1)) ready++;
    return ready;
  }

  #onStoreAnswer(pausedFor: number, target: string | undefined): void {
    this.#pauses.extend(target, pausedFor);
    this.#queue.serve();
    if (this.#queue.size === 0 || pausedFor > 0) this.#quota!.dropPoints();
  }

  #countSuspended(lane: unknown, change: number): void {
    const cost = (this.#suspended.get(lane) ?? 0) + change;
    if (cost > 0) this.#suspended.set(lane, cost);
    else this.#suspended.delete(lane);
  }

  #begin(now: number, { cost, run, target }: RateClaim): ReturnType<PermitIssuer['begin']> {
    const started = this.#learned?.count(now, cost, run);
    this.#running++;
    return (outcome, error) => {
      this.#running--;
      this.#order.onEnd(now, outcome === 'abandoned', this.#queue.size);
      // An attempt that made progress is a success, and may still have an error.
      const failure = outcome === 'abandoned' ? undefined : error;
      const hint = failure === undefined ? 0 : (retryAfterOf(failure) ?? 0);
      const concernsAll = !started || this.#learnFrom(started, outcome, failure, hint);
      if (hint === 0 || !concernsAll) return;
      this.#pauses.extend(target, hint);
      this.#quota?.pause(hint, target);
    };
  }

  /** Returns false for a refusal that concerns only the call that got it. */
  #learnFrom(
    started: Started,
    outcome: RetryGuard.Outcome,
    failure: unknown,
    hint: number,
  ): boolean {
    const now = guardTime();
    if (failure !== undefined && isThrottled(failure)) {
      return this.#learned!.onRefusal(now, started, hint > 0);
    }
    this.#learned!.onOtherEnd(now, started, outcome === 'success', this.#queue.size > 0);
    return true;
  }
}

function combine(a: RateLimiterSnapshot, b: RateLimiterSnapshot): RateLimiterSnapshot {
  return {
    rate: Math.min(a.rate, b.rate),
    waiting: a.waiting + b.waiting,
    pausedFor: Math.max(a.pausedFor, b.pausedFor),
    store: a.store,
  };
}
