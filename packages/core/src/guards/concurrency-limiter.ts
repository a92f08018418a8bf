import { readOptions } from '../options/read-options.js';
import {
  normalizeWord,
  readCount,
  readFunction,
  readPositiveCount,
  readSignal,
  wrongType,
  type NumberInput,
} from '../options/readers.js';
import { LinkedQueue } from '../runtime/linked-queue.js';
import { Race } from '../runtime/race.js';

/** The settings of a {@link ConcurrencyLimiter}. */
export interface ConcurrencyLimiterOptions {
  /** Whether a call over the limit waits its turn or is refused. Default: `'block'`. */
  policy?: 'block' | 'reject' | (string & {}) | undefined;
  /** How many calls may wait under `'block'` before more are refused. Default: no limit. */
  maxQueue?: NumberInput | undefined;
}

/** The failure of a call that a {@link ConcurrencyLimiter} had no room for. */
export class InvocationRejectedError extends Error {
  /** Always `'InvocationRejectedError'`. */
  override readonly name = 'InvocationRejectedError';
}

const READERS = { policy: readOverflowPolicy, maxQueue: readCount };

/** Lets only so many calls run at once. The others start in the order they came. */
export class ConcurrencyLimiter {
  readonly #limit: number;
  readonly #maxQueue: number;
  readonly #waiters = new LinkedQueue<() => void>();
  #running = 0;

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
   * Runs the operation when a slot is free, or rejects with {@link InvocationRejectedError}. The
   * signal cancels the wait. An operation that has started holds its slot until it settles.
   */
  async execute<T>(
    operation: () => T | PromiseLike<T>,
    options?: {
      /** Cancels the wait, which rejects with its reason. */
      signal?: AbortSignal | undefined;
    },
  ): Promise<T> {
    readFunction('operation', operation);
    const { signal } = readOptions('A ConcurrencyLimiter call', options, { signal: readSignal });
    signal?.throwIfAborted();
    if (this.#running < this.#limit) this.#running++;
    else await this.#waitForSlot(signal);
    try {
      signal?.throwIfAborted();
      return await operation();
    } finally {
      this.#passSlotOn();
    }
  }

  #waitForSlot(signal: AbortSignal | undefined): Promise<void> {
    if (this.#waiters.size >= this.#maxQueue) {
      throw new InvocationRejectedError(
        `The concurrency limit of ${this.#limit} is reached, with ${this.#waiters.size} waiting`,
      );
    }
    return new Promise((resolve, reject) => {
      if (!signal) return void this.#waiters.push(resolve);
      const place = this.#waiters.push(() => {
        race.cancel();
        resolve();
      });
      const race = new Race([signal], Infinity, () => {
        this.#waiters.remove(place);
        reject(signal.reason);
      });
    });
  }

  /** The slot goes straight to the first waiter, so that no newcomer can take it in between. */
  #passSlotOn(): void {
    const wake = this.#waiters.shift();
    if (wake) wake();
    else this.#running--;
  }
}

function readOverflowPolicy(name: string, value: unknown): 'block' | 'reject' {
  const word = normalizeWord(value);
  if (word === 'block' || word === 'reject') return word;
  throw wrongType(name, '"block" or "reject"', value);
}
