import { propertyOf } from '../options/objects.js';
import { ignore, logFailure } from '../runtime/promises.js';
import { startTimer } from '../runtime/timer.js';
import { MAX_PAUSE } from './pause.js';
import type { RateLimitStore } from './rate-limit-store.js';
import { guardTime } from '../runtime/guard-time.js';

const QUOTA_KEY = 'retrykit';
/** A key of its own, since `block` on the quota's key would overwrite its count. */
const PAUSE_KEY = 'retrykit:pause';
const STORE_TIMEOUT = 500;
/** How long a store that failed is left alone. */
const STORE_COOLDOWN = 1000;

/** The most requests that are sent to the store at once. */
export const MAX_REQUESTS = 32;

/** The points that a store has granted to this process. While the store is down, none is needed. */
export class SharedQuota {
  /** Whether the latest request to the store failed. */
  isDown = false;

  readonly #store: RateLimitStore;
  readonly #onAnswer: (pausedFor: number) => void;
  #points = 0;
  #requests = 0;
  #askedAt = -Infinity;
  #refusedUntil = -Infinity;
  #downUntil = -Infinity;

  /** `onAnswer` is called after each answer, with what is left of the fleet's pause or else 0. */
  constructor(store: RateLimitStore, onAnswer: (pausedFor: number) => void) {
    this.#store = store;
    this.#onAnswer = onAnswer;
  }

  /** Milliseconds for which the store is known to have no point. */
  waitAt(now: number): number {
    return this.#points > 0 ? 0 : Math.max(this.#refusedUntil - now, 0);
  }

  /** Takes the points and returns 0, or else returns the wait and asks the store for `calls`. */
  take(now: number, cost: number, calls: number): number {
    if (this.#points >= cost) {
      this.#points -= cost;
      return 0;
    }
    if (now < this.#refusedUntil) return this.#refusedUntil - now;
    if (now < this.#downUntil) return 0;
    // On workerd, a request to the store and its timer never finish if their caller is cancelled.
    if (now - this.#askedAt > 2 * STORE_TIMEOUT) this.#requests = 0;
    const pause = this.#requests < calls ? this.#readPause() : undefined;
    while (this.#requests < calls) void this.#request(cost - this.#points, pause!);
    return Infinity;
  }

  /** Forgets points that nobody can use now, which would be spent in a later window. */
  dropPoints(): void {
    this.#points = 0;
  }

  /** Shares a pause with the other processes. */
  pause(millis: number): void {
    // The store counts whole seconds, and takes 0 for "forever".
    const seconds = Math.ceil(Math.min(millis, MAX_PAUSE) / 1000);
    if (seconds === 0) return;
    this.#readPause()
      .then((left) => left < seconds * 1000 && this.#store.block?.(PAUSE_KEY, seconds))
      .catch(ignore);
  }

  async #readPause(): Promise<number> {
    return timeLeftOf(await this.#store.get?.(PAUSE_KEY)) ?? 0;
  }

  async #request(cost: number, pause: Promise<number>): Promise<void> {
    this.#requests++;
    this.#askedAt = guardTime();
    let pausedFor = 0;
    try {
      const answer = await withinTimeout(this.#ask(cost, pause));
      this.isDown = false;
      pausedFor = answer.pausedFor;
      if (answer.refusedFor > 0) this.#refusedUntil = guardTime() + answer.refusedFor;
      else if (pausedFor === 0) this.#points += cost;
    } catch (error) {
      if (!this.isDown) logFailure('the store of a RateLimiter', error);
      this.isDown = true;
      this.#downUntil = guardTime() + STORE_COOLDOWN;
    }
    this.#requests = Math.max(this.#requests - 1, 0);
    this.#onAnswer(pausedFor);
  }

  async #ask(
    cost: number,
    pause: Promise<number>,
  ): Promise<{ pausedFor: number; refusedFor: number }> {
    const pausedFor = await pause;
    try {
      if (pausedFor === 0) await this.#store.consume(QUOTA_KEY, cost);
      return { pausedFor, refusedFor: 0 };
    } catch (rejection) {
      const refusedFor = timeLeftOf(rejection);
      if (refusedFor === undefined) throw rejection;
      // The store counts a refused cost too, which would keep out cheaper calls that fit. Near the
      // end of a window the points could go back to the next one.
      if (cost > 1 && refusedFor > STORE_TIMEOUT) await this.#store.reward?.(QUOTA_KEY, cost);
      return { pausedFor, refusedFor };
    }
  }
}

function withinTimeout<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`It gave no answer in ${STORE_TIMEOUT} ms`));
    request.finally(startTimer(STORE_TIMEOUT, giveUp)).then(resolve, reject);
  });
}

/** How long a key of the store still holds, by what the store said of it. */
function timeLeftOf(answer: unknown): number | undefined {
  const millis = propertyOf(answer, 'msBeforeNext');
  if (typeof millis !== 'number') return undefined;
  // -1 is a key that never expires, and -2 one that just has.
  return millis === -1 ? MAX_PAUSE : Math.min(Math.max(millis, 0) + 1, MAX_PAUSE);
}
