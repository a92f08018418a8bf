import { FREE_PERMIT, type RetryGuard } from '../api/guard.js';
import { retryAfterOf } from '../failures/retry-after.js';
import { readPositiveDuration, type DurationInput } from '../options/duration.js';
import { readOptions } from '../options/read-options.js';
import {
  readCount,
  readPositiveCount,
  strategyReader,
  wrongType,
  type NumberInput,
} from '../options/readers.js';
import { clock } from '../runtime/clock.js';
import { callThrough, type LimiterCallOptions } from './call-through.js';
import { Pause } from './pause.js';
import { createQueue } from './polling-queue.js';
import { RateWindow } from './rate-window.js';
import { InvocationRejectedError } from './rejection.js';
import { SharedQuota, type RateLimitStore } from './shared-quota.js';

/** The settings of a {@link RateLimiter}. */
export interface RateLimiterOptions {
  /** The most attempts in any stretch of `per`. Default: no limit, so that it only shares hints. */
  limit?: NumberInput | undefined;
  /** The length of that stretch. It must be given with `limit`. */
  per?: DurationInput | undefined;
  /** How many calls may wait before more are refused. Default: no limit. */
  maxQueue?: NumberInput | undefined;
  /** Shares its own quota, and the pauses, between processes. If it fails, `limit` alone holds. */
  store?: RateLimitStore | undefined;
}

/**
 * A guard that holds attempts to a rate, first in first out. When one fails with a hint such as
 * `Retry-After`, all wait it out, for at most a minute, and then start spread out.
 */
export class RateLimiter implements RetryGuard {
  readonly #maxQueue: number;
  readonly #window: RateWindow;
  readonly #quota: SharedQuota | undefined;
  readonly #pause = new Pause();
  readonly #queue = createQueue(() => this.#take());

  /** By default it has no limit, and any number of calls may wait. */
  constructor(options?: RateLimiterOptions) {
    const {
      limit,
      per,
      maxQueue = Infinity,
      store,
    } = readOptions('RateLimiter', options, {
      limit: readPositiveCount,
      per: readPositiveDuration,
      maxQueue: readCount,
      store: strategyReader<RateLimitStore>('a limiter of rate-limiter-flexible', 'consume'),
    });
    if (limit !== undefined && per === undefined) {
      throw wrongType('per', 'given with limit, like "1s"', per);
    }
    this.#maxQueue = maxQueue;
    this.#window = new RateWindow(limit ?? Infinity, per ?? 0);
    this.#quota =
      store &&
      new SharedQuota(store, (refusedFor) => {
        // A refusal that outlasts a whole window is another process's pause.
        if (refusedFor > (per ?? Infinity) + 1) this.#pause.extend(clock.now(), refusedFor);
        this.#queue.serve();
        if (this.#queue.size === 0) this.#quota!.dropPoints();
      });
  }

  /** False while it remembers recent attempts or a pause. */
  get isIdle(): boolean {
    const now = clock.now();
    return this.#window.isEmptyAt(now) && this.#pause.waitAt(now, 1) <= 0;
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
    const { size } = this.#queue;
    if (size === 0 && !this.#quota) {
      // Reading the clock is much of a call's cost, so the common case does without it.
      const taken = this.#window.room > 0 && this.#pause.isOver ? this.#reserve() : this.#take();
      if (typeof taken !== 'number') return taken;
    }

    const now = clock.now();
    const wait = Math.max(
      this.#window.waitAt(now, size),
      this.#pause.waitAt(now, size + 1),
      this.#quota?.waitAt(now) ?? 0,
    );
    // Somebody has to wait for the store's answer, even in a queue of 0.
    const isFull = size >= this.#maxQueue && (size > 0 || wait > 0 || !this.#quota);
    if (isFull || wait >= (info?.remainingTime ?? Infinity)) return refusal(wait, size);
    const permit = this.#queue.wait(info?.signal);
    this.#queue.serve();
    return permit;
  }

  #take(): RetryGuard.Permit | number {
    const [now, waiters] = [clock.now(), Math.max(this.#queue.size, 1)];
    const wait = Math.max(this.#window.waitAt(now, 0), this.#pause.waitAt(now, waiters));
    if (wait > 0) return wait;
    const quotaWait = this.#quota?.take(now, Math.min(waiters, this.#window.roomAt(now)));
    if (quotaWait) return quotaWait;
    this.#pause.pass(now, waiters);
    return this.#reserve();
  }

  #reserve(): RetryGuard.Permit {
    let startedAt: number | undefined;
    const confirm = (): undefined => {
      if (startedAt === undefined) this.#window.start((startedAt = clock.now()));
    };
    this.#window.reserve();
    return {
      confirm,
      settle: (outcome, error) => {
        if (outcome === 'unused') this.#window.cancel(startedAt);
        else confirm();
        if (outcome === 'failure') this.#pauseFor(retryAfterOf(error) ?? 0);
        if (outcome !== 'success') this.#queue.serve();
      },
    };
  }

  #pauseFor(millis: number): void {
    this.#pause.extend(clock.now(), millis);
    this.#quota?.pause(millis);
  }
}

function refusal(wait: number, waiting: number): RetryGuard.Refusal {
  const message = `The rate limit has no room for ${Math.ceil(wait)} ms, with ${waiting} waiting`;
  return { reason: 'rate-limit', error: new InvocationRejectedError(message, undefined, wait) };
}
