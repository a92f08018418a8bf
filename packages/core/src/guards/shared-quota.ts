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
/** A point expires after this long, since it may belong to an earlier window. */
const MAX_POINT_AGE = 1000;
/** A refund is not sent this close to the end of its window, or it might arrive in the next. */
const REFUND_MARGIN = 50;
/** How long a store that failed is left alone. */
const STORE_COOLDOWN = 1000;

/** The most requests that are sent to the store at once. */
export const MAX_REQUESTS = 32;

/** What one attempt has taken from a store. */
export interface Points {
  hasExpiredAt(now: number): boolean;
  /** Replaces what the attempt has been charged. */
  charge(cost: number): void;
}

/** What a store's owner is told. */
export interface QuotaListener {
  /** After each answer, with what is left of the fleet's pause for that target, or else 0. */
  onAnswer(pausedFor: number, target: string | undefined): void;
  /** A refund has made room. */
  onRefund(): void;
}

/** The points that a store has granted to this process. While the store is down, none is needed. */
export class SharedQuota {
  /** Whether the latest request to the store failed. */
  isDown = false;

  readonly #store: RateLimitStore;
  readonly #listener: QuotaListener;
  #points = 0;
  #requests = 0;
  #refunds = 0;
  #askedAt = -Infinity;
  #refusedUntil = -Infinity;
  #downUntil = -Infinity;
  /** The earliest that the window of the latest points may end. */
  #windowEnd = -Infinity;

  constructor(store: RateLimitStore, listener: QuotaListener) {
    this.#store = store;
    this.#listener = listener;
  }

  /** Milliseconds for which the store is known to have no point. */
  waitAt(now: number): number {
    return this.#points > 0 ? 0 : Math.max(this.#refusedUntil - now, 0);
  }

  /** Takes the points, or else returns the wait and asks the store for `calls`. */
  take(now: number, cost: number, calls: number, target: string | undefined): Points | number {
    if (this.#points >= cost) {
      this.#points -= cost;
      return this.#toPoints(now, cost, this.#windowEnd);
    }
    if (now < this.#refusedUntil) return this.#refusedUntil - now;
    if (now < this.#downUntil) return this.#toPoints(now, cost, -Infinity);
    // On workerd, a request to the store and its timer never finish if their caller is cancelled.
    if (now - this.#askedAt > 2 * STORE_TIMEOUT) this.#requests = 0;
    const pause = this.#requests < calls ? this.#readPause(target) : undefined;
    while (this.#requests < calls) void this.#request(cost - this.#points, pause!, target);
    return Infinity;
  }

  /** Forgets points that nobody can use now, which would be spent in a later window. */
  dropPoints(): void {
    this.#points = 0;
  }

  /** Shares a pause with the other processes. */
  pause(millis: number, target: string | undefined): void {
    // The store counts whole seconds, and takes 0 for "forever".
    const seconds = Math.ceil(Math.min(millis, MAX_PAUSE) / 1000);
    if (seconds === 0) return;
    this.#readPause(target)
      .then((left) => left < seconds * 1000 && this.#store.block?.(pauseKeyOf(target), seconds))
      .catch(ignore);
  }

  #toPoints(takenAt: number, taken: number, windowEnd: number): Points {
    let charged = taken;
    return {
      hasExpiredAt: (now) => now > takenAt + MAX_POINT_AGE,
      charge: (cost) => {
        this.#correct(cost - charged, windowEnd).catch(ignore);
        charged = cost;
      },
    };
  }

  async #correct(change: number, windowEnd: number): Promise<void> {
    // A store counts points even when it refuses them.
    if (change > 0 && !this.isDown) await this.#store.consume(QUOTA_KEY, change);
    if (change >= 0 || !this.#store.reward || guardTime() >= windowEnd - REFUND_MARGIN) return;
    await this.#store.reward(QUOTA_KEY, -change);
    this.#refunds++;
    this.#refusedUntil = -Infinity;
    this.#listener.onRefund();
  }

  async #readPause(target: string | undefined): Promise<number> {
    return timeLeftOf(await this.#store.get?.(pauseKeyOf(target))) ?? 0;
  }

  async #request(cost: number, pause: Promise<number>, target: string | undefined): Promise<void> {
    this.#requests++;
    this.#askedAt = guardTime();
    const refunds = this.#refunds;
    let pausedFor = 0;
    try {
      const answer = await withinTimeout(this.#ask(cost, pause));
      this.isDown = false;
      pausedFor = answer.pausedFor;
      if (answer.refusedFor === 0 && pausedFor === 0) this.#points += cost;
      // A refusal is out of date if a refund has been made since it was asked for.
      if (answer.refusedFor > 0 && refunds === this.#refunds) {
        this.#refusedUntil = guardTime() + answer.refusedFor;
      }
    } catch (error) {
      if (!this.isDown) logFailure('the store of a RateLimiter', error);
      this.isDown = true;
      this.#downUntil = guardTime() + STORE_COOLDOWN;
    }
    this.#requests = Math.max(this.#requests - 1, 0);
    this.#listener.onAnswer(pausedFor, target);
  }

  async #consume(cost: number): Promise<void> {
    const askedAt = guardTime();
    const left = propertyOf(await this.#store.consume(QUOTA_KEY, cost), 'msBeforeNext');
    // -1 is a window that never ends.
    this.#windowEnd = left === -1 ? Infinity : askedAt + (Number(left) || 0);
  }

  async #ask(
    cost: number,
    pause: Promise<number>,
  ): Promise<{ pausedFor: number; refusedFor: number }> {
    const pausedFor = await pause;
    try {
      if (pausedFor === 0) await this.#consume(cost);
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

function pauseKeyOf(target: string | undefined): string {
  return target === undefined ? PAUSE_KEY : `${PAUSE_KEY}:${target}`;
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
