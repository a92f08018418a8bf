import {
  ASK_AGAIN,
  FREE_PERMIT,
  LEARNS_RATE,
  RANK,
  type Rank,
  type RetryGuard,
} from '../api/guard.js';
import { isThrottled } from '../failures/classify.js';
import { retryAfterOf } from '../failures/retry-after.js';
import { readPositiveDuration, type DurationInput } from '../options/duration.js';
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
import { Pause } from './pause.js';
import { IS_BLOCKING } from './per-key.js';
import { createQueue } from './polling-queue.js';
import { createRank } from './ranks.js';
import { readStore, type RateLimitStore } from './rate-limit-store.js';
import { RateWindow, type RateLimit } from './rate-window.js';
import { InvocationRejectedError } from './rejection.js';
import { MAX_REQUESTS, SharedQuota } from './shared-quota.js';
import { guardTime } from '../runtime/guard-time.js';

/** The settings of a {@link RateLimiter}. */
export interface RateLimiterOptions {
  /** The most attempts, or cost, in any period of `per`. Default: it learns one from refusals. */
  limit?: NumberInput | undefined;
  /** The length of that period. It must be given with a finite `limit`. */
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
  /** The attempts, or the cost, that it allows each second: as given, as learned, or `Infinity`. */
  readonly rate: number;
  /** The calls in its queue. */
  readonly waiting: number;
  /** Milliseconds left of the pause that a server has asked for, or 0. */
  readonly pausedFor: number;
  /** Whether its store answered when last asked, if it has one. */
  readonly store: 'up' | 'down' | undefined;
}

const READERS = {
  limit: readPositiveCount,
  per: readPositiveDuration,
  counts: wordReader('attempts', 'cost'),
  maxQueue: readCount,
  store: readStore,
};

/** A point from the store expires after this long, since it may belong to an earlier window. */
const MAX_POINT_AGE = 1000;

/**
 * A guard that holds attempts to a rate, first in first out. When one fails with a hint such as
 * `Retry-After`, all wait it out, for at most a minute, and then start spread out.
 */
export class RateLimiter implements RetryGuard {
  readonly #rank: Rank;
  readonly #countsCost: boolean;
  readonly #maxCost: number;
  readonly #maxQueue: number;
  readonly #limit: RateLimit;
  readonly #learned: LearnedRate | undefined;
  readonly #quota: SharedQuota | undefined;
  readonly #pause = new Pause();
  readonly #queue = createQueue((cost) => this.#take(cost));

  /** By default it learns its limit from 429s, and any number of calls may wait. */
  constructor(options?: RateLimiterOptions) {
    const { limit, per, counts, maxQueue, store } = readOptions('RateLimiter', options, READERS);
    if (limit !== undefined && limit < Infinity && per === undefined) {
      throw wrongType('per', 'given with limit, like "1s"', per);
    }
    this.#rank = createRank(store ? 'store' : 'rate');
    this.#countsCost = counts === 'cost';
    this.#maxCost = Math.min(limit ?? Infinity, store?.points ?? Infinity);
    this.#maxQueue = maxQueue ?? Infinity;
    this.#learned = limit === undefined ? new LearnedRate() : undefined;
    this.#limit = this.#learned ?? new RateWindow(limit!, per ?? 1);
    this.#quota = store && new SharedQuota(store, (pausedFor) => this.#onStoreAnswer(pausedFor));
  }

  /** False while it remembers recent attempts, a learned limit or a pause. */
  get isIdle(): boolean {
    return this.#limit.isIdleAt(guardTime()) && !this[IS_BLOCKING];
  }

  /** @hidden */
  get [IS_BLOCKING](): boolean {
    return this.#pause.leftAt(guardTime()) > 0;
  }

  /** @hidden */
  [RANK](): Rank {
    return this.#rank;
  }

  /** Its rate and queue, as for a health endpoint. */
  snapshot(): RateLimiterSnapshot {
    const now = guardTime();
    return {
      rate: this.#learned?.isIdleAt(now) ? Infinity : this.#limit.rate,
      waiting: this.#queue.size,
      pausedFor: this.#pause.leftAt(now),
      store: this.#quota && (this.#quota.isDown ? 'down' : 'up'),
    };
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
    if (this.#learned && info) Reflect.set(info, LEARNS_RATE, true);
    const cost = this.#countsCost ? (info?.cost ?? 1) : 1;
    if (cost > this.#maxCost) {
      return refusal(`A cost of ${cost} is above the rate limit of ${this.#maxCost}`);
    }
    const { size } = this.#queue;
    if (size === 0 && !this.#quota) {
      // Reading the clock is much of a call's cost, so the common case does without it.
      const isFree = this.#limit.hasRoomFor(cost) && this.#pause.isOver;
      const taken = isFree ? this.#reserve(cost) : this.#take(cost);
      if (typeof taken !== 'number') return taken;
    }

    const now = guardTime();
    const wait = Math.max(
      this.#limit.waitAt(now, cost, this.#queue.cost),
      this.#pause.waitAt(now, size + 1),
      this.#quota?.waitAt(now) ?? 0,
    );
    // One call must be allowed to wait for the store's answer, even under `maxQueue: 0`.
    const isFull = size >= this.#maxQueue && (size > 0 || wait > 0 || !this.#quota);
    if (isFull || wait >= (info?.remainingTime ?? Infinity)) {
      return refusal(
        `The rate limit has no room for ${Math.ceil(wait)} ms, with ${size} waiting`,
        wait,
      );
    }
    const permit = this.#queue.wait(info?.signal, cost);
    this.#queue.serve();
    return permit;
  }

  #take(cost: number): RetryGuard.Permit | number {
    const [now, waiters] = [guardTime(), Math.max(this.#queue.size, 1)];
    const wait = Math.max(this.#limit.waitAt(now, cost, 0), this.#pause.waitAt(now, waiters));
    if (wait > 0) return wait;
    const quotaWait = this.#quota?.take(now, cost, this.#countReady(waiters));
    if (quotaWait) return quotaWait;
    this.#pause.pass(now, waiters);
    return this.#reserve(cost, this.#quota && now + MAX_POINT_AGE);
  }

  /** For how many waiters to ask the store at once: all that could start now, or 1 with costs. */
  #countReady(waiters: number): number {
    const most = this.#countsCost ? 1 : Math.min(waiters, MAX_REQUESTS);
    let ready = 1;
    while (ready < most && this.#limit.hasRoomFor(ready + 1)) ready++;
    return ready;
  }

  #onStoreAnswer(pausedFor: number): void {
    this.#pause.extend(guardTime(), pausedFor);
    this.#queue.serve();
    if (this.#queue.size === 0 || pausedFor > 0) this.#quota!.dropPoints();
  }

  #reserve(cost: number, expiresAt = Infinity): RetryGuard.Permit {
    let startedAt: number | undefined;
    let started: Started | undefined;
    this.#limit.reserve(cost);
    return {
      confirm: () => {
        const now = guardTime();
        if (now > expiresAt || this.#pause.leftAt(now) > 0) return ASK_AGAIN;
        this.#limit.start((startedAt = now), cost);
        started = this.#learned?.count(now, cost);
        return undefined;
      },
      settle: (outcome, error) => {
        if (outcome === 'unused') this.#limit.cancel(cost, startedAt);
        else if (startedAt === undefined) this.#limit.start(guardTime(), cost);
        if (started || error !== undefined) this.#learnFrom(started, outcome, error);
        if (this.#queue.size > 0) this.#queue.serve();
      },
    };
  }

  /** An attempt that made progress is a success, and may still have an error. */
  #learnFrom(started: Started | undefined, outcome: RetryGuard.Outcome, error: unknown): void {
    const now = guardTime();
    const failure = outcome === 'abandoned' ? undefined : error;
    const hint = failure === undefined ? 0 : (retryAfterOf(failure) ?? 0);
    this.#pause.extend(now, hint);
    this.#quota?.pause(hint);
    if (!started) return;
    if (failure !== undefined && isThrottled(failure)) {
      this.#learned!.onRefusal(now, started, hint > 0);
    } else this.#learned!.onOtherEnd(now, started, outcome === 'success', this.#queue.size > 0);
  }
}

function refusal(message: string, wait?: number): RetryGuard.Refusal {
  return { reason: 'rate-limit', error: new InvocationRejectedError(message, undefined, wait) };
}
