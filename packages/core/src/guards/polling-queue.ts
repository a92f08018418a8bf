import type { RetryGuard } from '../api/guard.js';
import { clock, systemClock } from '../runtime/clock.js';
import { SharedTimerQueue, type Claim, type QueueOwner, type WaitQueue } from './wait-queue.js';

const POLL_MILLIS = 5;
/** A waiter that has not polled for this long was cancelled with its request. */
const STALE_MILLIS = 2000;

interface Waiter<C> {
  readonly claim: C;
  seenAt: number;
}

/**
 * The queue for Cloudflare's workerd. There a timer is cancelled with the request that set it, and
 * a request that waits only for another is cancelled as hung. So each waiter polls.
 */
class PollingQueue<C extends Claim> implements WaitQueue<C> {
  readonly #owner: QueueOwner<C>;
  readonly #waiters = new Set<Waiter<C>>();

  constructor(owner: QueueOwner<C>) {
    this.#owner = owner;
  }

  get size(): number {
    this.#dropStale();
    return this.#waiters.size;
  }

  count(test: (first: C) => boolean): { size: number; cost: number } {
    this.#dropStale();
    const claims = [...this.#waiters].map(({ claim }) => claim).filter(test);
    return { size: claims.length, cost: claims.reduce((sum, { cost }) => sum + cost, 0) };
  }

  async wait(signal: AbortSignal | undefined, claim: C): Promise<RetryGuard.Permit> {
    const waiter = { seenAt: clock.now(), claim };
    this.#waiters.add(waiter);
    try {
      for (;;) {
        await systemClock.sleep(POLL_MILLIS, signal ? [signal] : []);
        signal?.throwIfAborted();
        waiter.seenAt = clock.now();
        this.#waiters.add(waiter);
        const isNext = this.#findNext() === waiter;
        const taken = isNext ? this.#owner.take(claim) : POLL_MILLIS;
        if (typeof taken !== 'number') return taken;
      }
    } finally {
      this.#waiters.delete(waiter);
    }
  }

  serve(): void {}

  /** The live waiter whose turn it is. */
  #findNext(): Waiter<C> | undefined {
    const inOrder = this.#owner.isNewestFirst?.() ? [...this.#waiters].reverse() : this.#waiters;
    for (const waiter of inOrder) {
      if (isLive(waiter) && !this.#owner.isBlocked?.(waiter.claim)) return waiter;
    }
    return undefined;
  }

  /** Removes cancelled waiters from the front. */
  #dropStale(): void {
    for (const waiter of this.#waiters) {
      if (isLive(waiter)) return;
      this.#waiters.delete(waiter);
    }
  }
}

function isLive({ seenAt }: Waiter<unknown>): boolean {
  return clock.now() - seenAt < STALE_MILLIS;
}

/** The queue that works on this runtime. */
export function createQueue<C extends Claim = Claim>(owner: QueueOwner<C>): WaitQueue<C> {
  const isWorkerd = globalThis.navigator?.userAgent === 'Cloudflare-Workers';
  return isWorkerd ? new PollingQueue(owner) : new SharedTimerQueue(owner);
}
