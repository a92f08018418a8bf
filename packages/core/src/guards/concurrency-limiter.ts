import { FREE_PERMIT, RANK, type Rank, type RetryGuard } from '../api/guard.js';
import { readOptions } from '../options/read-options.js';
import {
  wordReader,
  readCount,
  readPositiveCount,
  wrongType,
  type NumberInput,
} from '../options/readers.js';
import { callThrough, type LimiterCallOptions } from './call-through.js';
import { createQueue } from './polling-queue.js';
import { createRank } from './ranks.js';
import { InvocationRejectedError } from './rejection.js';

/** The settings of a {@link ConcurrencyLimiter}. */
export interface ConcurrencyLimiterOptions {
  /** Whether a call over the limit waits its turn or is refused. Default: `'block'`. */
  policy?: 'block' | 'reject' | (string & {}) | undefined;
  /** How many calls may wait under `'block'` before more are refused. Default: no limit. */
  maxQueue?: NumberInput | undefined;
}

/** A concurrency limiter as it stood at one moment. */
export interface ConcurrencyLimiterSnapshot {
  /** How many slots it has. */
  readonly limit: number;
  /** How many are taken. */
  readonly running: number;
  /** The calls in its queue. */
  readonly waiting: number;
}

const READERS = { policy: wordReader('block', 'reject'), maxQueue: readCount };
const ONE_SLOT = { cost: 1 };

/** A guard that lets only so many calls run at once. The others start in the order they came. */
export class ConcurrencyLimiter implements RetryGuard {
  /** @hidden */
  readonly [Symbol.toStringTag] = 'ConcurrencyLimiter';
  readonly #rank = createRank('concurrency');
  readonly #limit: number;
  readonly #maxQueue: number;
  readonly #queue = createQueue({ take: () => this.#take() });
  #running = 0;
  readonly #slot: RetryGuard.Permit = {
    settle: () => {
      this.#running--;
      this.#queue.serve();
    },
  };

  /** `limit` is at least 1. By default, any number of calls may wait. */
  constructor(limit: NumberInput, options?: ConcurrencyLimiterOptions) {
    const { policy, maxQueue } = readOptions('ConcurrencyLimiter', options, READERS);
    if (policy === 'reject' && maxQueue) {
      throw wrongType('maxQueue', 'left out under the policy "reject"', maxQueue);
    }
    this.#limit = readPositiveCount('limit', limit);
    this.#maxQueue = policy === 'reject' ? 0 : (maxQueue ?? Infinity);
  }

  /** @hidden */
  [RANK](): Rank {
    return this.#rank;
  }

  /** Its slots and queue, as for a health endpoint. */
  snapshot(): ConcurrencyLimiterSnapshot {
    return { limit: this.#limit, running: this.#running, waiting: this.#queue.size };
  }

  /**
   * Runs the operation when a slot is free, or rejects with {@link InvocationRejectedError}. An
   * operation that has started holds its slot until it settles.
   */
  execute<T>(operation: () => T | PromiseLike<T>, options?: LimiterCallOptions): Promise<T> {
    return callThrough(this, operation, options);
  }

  /** Gives each attempt a slot, which it holds until its work ends. A wait holds none. */
  admit(
    step: RetryGuard.Step,
    info?: Partial<RetryGuard.Info>,
  ): RetryGuard.Answer | Promise<RetryGuard.Answer> {
    if (step === 'wait') return FREE_PERMIT;
    const { size } = this.#queue;
    const taken = size === 0 ? this.#take() : Infinity;
    if (typeof taken !== 'number') return taken;
    if (size < this.#maxQueue && info?.remainingTime !== 0) {
      return this.#queue.wait(info?.signal, ONE_SLOT);
    }
    const message = `The concurrency limit of ${this.#limit} is reached, with ${size} waiting`;
    return { reason: 'concurrency-limit', error: new InvocationRejectedError(message) };
  }

  #take(): RetryGuard.Permit | number {
    if (this.#running >= this.#limit) return Infinity;
    this.#running++;
    return this.#slot;
  }
}
