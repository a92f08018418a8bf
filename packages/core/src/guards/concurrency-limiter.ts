import { FREE_PERMIT, type RetryGuard } from '../api/guard.js';
import { readOptions } from '../options/read-options.js';
import {
  normalizeWord,
  readCount,
  readPositiveCount,
  wrongType,
  type NumberInput,
} from '../options/readers.js';
import { callThrough, type LimiterCallOptions } from './call-through.js';
import { createQueue } from './polling-queue.js';
import { InvocationRejectedError } from './rejection.js';

/** The settings of a {@link ConcurrencyLimiter}. */
export interface ConcurrencyLimiterOptions {
  /** Whether a call over the limit waits its turn or is refused. Default: `'block'`. */
  policy?: 'block' | 'reject' | (string & {}) | undefined;
  /** How many calls may wait under `'block'` before more are refused. Default: no limit. */
  maxQueue?: NumberInput | undefined;
}

const READERS = { policy: readOverflowPolicy, maxQueue: readCount };

/** A guard that lets only so many calls run at once. The others start in the order they came. */
export class ConcurrencyLimiter implements RetryGuard {
  /** @hidden */
  readonly [Symbol.toStringTag] = 'ConcurrencyLimiter';
  readonly #limit: number;
  readonly #maxQueue: number;
  readonly #queue = createQueue(() => this.#take());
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
    if (size < this.#maxQueue && info?.remainingTime !== 0) return this.#queue.wait(info?.signal);
    const message = `The concurrency limit of ${this.#limit} is reached, with ${size} waiting`;
    return { reason: 'concurrency-limit', error: new InvocationRejectedError(message) };
  }

  #take(): RetryGuard.Permit | number {
    if (this.#running >= this.#limit) return Infinity;
    this.#running++;
    return this.#slot;
  }
}

function readOverflowPolicy(name: string, value: unknown): 'block' | 'reject' {
  const word = normalizeWord(value);
  if (word === 'block' || word === 'reject') return word;
  throw wrongType(name, '"block" or "reject"', value);
}
