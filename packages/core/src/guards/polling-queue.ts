import type { RetryGuard } from '../api/guard.js';
import { clock, systemClock } from '../runtime/clock.js';
import { SharedTimerQueue, type Take, type WaitQueue } from './wait-queue.js';

const POLL_MILLIS = 5;
/** A waiter that has not polled for this long was cancelled with its request. */
const STALE_MILLIS = 2000;

/**
 * The queue for Cloudflare's workerd. There a timer is cancelled with the request that set it, and
 * a request that waits only for another is cancelled as hung. So each waiter polls.
 */
class PollingQueue implements WaitQueue {
  readonly #take: Take;
  readonly #waiters = new Set<{ seenAt: number; cost: number }>();

  constructor(take: Take) {
    this.#take = take;
  }

  get size(): number {
    // Remove cancelled waiters before counting.
    this.#firstAlive();
    return this.#waiters.size;
  }

  get cost(): number {
    return [...this.#waiters].reduce((sum, { cost }) => sum + cost, 0);
  }

  async wait(signal: AbortSignal | undefined, cost: number): Promise<RetryGuard.Permit> {
    const waiter = { seenAt: clock.now(), cost };
    this.#waiters.add(waiter);
    try {
      for (;;) {
        await systemClock.sleep(POLL_MILLIS, signal ? [signal] : []);
        signal?.throwIfAborted();
        waiter.seenAt = clock.now();
        this.#waiters.add(waiter);
        const taken = this.#firstAlive() === waiter ? this.#take(cost) : POLL_MILLIS;
        if (typeof taken !== 'number') return taken;
      }
    } finally {
      this.#waiters.delete(waiter);
    }
  }

  serve(): void {}

  #firstAlive(): object | undefined {
    for (const waiter of this.#waiters) {
      if (clock.now() - waiter.seenAt < STALE_MILLIS) return waiter;
      this.#waiters.delete(waiter);
    }
    return undefined;
  }
}

/** The queue that works on this runtime. */
export function createQueue(take: Take): WaitQueue {
  const isWorkerd = globalThis.navigator?.userAgent === 'Cloudflare-Workers';
  return isWorkerd ? new PollingQueue(take) : new SharedTimerQueue(take);
}
