import { propertyOf } from '../options/objects.js';
import { clock } from '../runtime/clock.js';
import { ignore } from '../runtime/promises.js';
import { startTimer } from '../runtime/timer.js';
import { MAX_PAUSE } from './pause.js';

/** A limiter of `rate-limiter-flexible`, such as a `RateLimiterRedis`, or anything of this shape. */
export interface RateLimitStore {
  /** Takes a point. Rejects with an object that has `msBeforeNext` if there is none. */
  consume(key: string): PromiseLike<unknown>;
  /** Refuses all points for this many seconds. */
  block(key: string, seconds: number): PromiseLike<unknown>;
}

const KEY = 'retrykit';
const STORE_TIMEOUT = 500;
/** How long a store that failed is left alone. */
const STORE_REST = 1000;
const MAX_REQUESTS = 32;

/** The points that a store has granted to this process. While the store is down, none is needed. */
export class SharedQuota {
  readonly #store: RateLimitStore;
  readonly #onAnswer: (refusedFor: number) => void;
  #points = 0;
  #requests = 0;
  #askedAt = -Infinity;
  #refusedUntil = -Infinity;
  #downUntil = -Infinity;

  /** `onAnswer` is called after each answer, with how long a refusal holds or else 0. */
  constructor(store: RateLimitStore, onAnswer: (refusedFor: number) => void) {
    this.#store = store;
    this.#onAnswer = onAnswer;
  }

  /** Milliseconds for which the store is known to have no point. */
  waitAt(now: number): number {
    return this.#points > 0 ? 0 : Math.max(this.#refusedUntil - now, 0);
  }

  /** Takes a point and gives 0, or gives the wait and asks the store for as many as are `wanted`. */
  take(now: number, wanted: number): number {
    if (this.#points > 0) {
      this.#points--;
      return 0;
    }
    if (now < this.#refusedUntil) return this.#refusedUntil - now;
    if (now < this.#downUntil) return 0;
    // On workerd, a request to the store and its timer die with a caller that is cancelled.
    if (now - this.#askedAt > 2 * STORE_TIMEOUT) this.#requests = 0;
    while (this.#requests < Math.min(wanted, MAX_REQUESTS)) void this.#request();
    return Infinity;
  }

  /** Forgets points that nobody is waiting for, which would be spent in a later window. */
  dropPoints(): void {
    this.#points = 0;
  }

  /** Has the other processes wait too. */
  pause(millis: number): void {
    // The store counts whole seconds, and takes 0 for "forever".
    const seconds = Math.ceil(Math.min(millis, MAX_PAUSE) / 1000);
    if (seconds > 0) this.#block(seconds).catch(ignore);
  }

  async #block(seconds: number): Promise<void> {
    // A block replaces what the store holds, so it must not cut a longer refusal short.
    const refusedFor = await this.#store.consume(KEY).then(() => 0, toRefusal);
    if ((refusedFor ?? 0) < seconds * 1000) await this.#store.block(KEY, seconds);
  }

  async #request(): Promise<void> {
    this.#requests++;
    this.#askedAt = clock.now();
    const refusedFor = await new Promise<number | undefined>((resolve) => {
      const cancelTimer = startTimer(STORE_TIMEOUT, () => resolve(undefined));
      (async () => this.#store.consume(KEY))()
        .then(() => 0, toRefusal)
        .finally(cancelTimer)
        .then(resolve);
    });
    this.#requests = Math.max(this.#requests - 1, 0);
    if (refusedFor === undefined) this.#downUntil = clock.now() + STORE_REST;
    else if (refusedFor > 0) this.#refusedUntil = clock.now() + refusedFor;
    else this.#points++;
    this.#onAnswer(refusedFor ?? 0);
  }
}

/** How long a refusal holds, or nothing if the store failed. */
function toRefusal(rejection: unknown): number | undefined {
  const millis = propertyOf(rejection, 'msBeforeNext');
  return typeof millis === 'number'
    ? Math.min(millis < 0 ? MAX_PAUSE : millis + 1, MAX_PAUSE)
    : undefined;
}
