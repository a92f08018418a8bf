import type { RetryGuard } from '../api/guard.js';
import { clock, systemClock } from '../runtime/clock.js';
import { SharedTimerQueue, type Take, type WaitQueue } from './wait-queue.js';

const POLL_MILLIS = 5;
/** A waiter that has not polled for this long went down with its request. */
const DEAD_MILLIS = 2000;

/**
 * The queue for Cloudflare's workerd. There a timer dies with the request that set it, and a
 * request that waits only for another is cancelled as hung. So each waiter asks for itself.
 */
class PollingQueue implements WaitQueue {
  readonly #take: Take;
  readonly #waiters = new Set<{ seenAt: number }>();

  constructor(take: Take) {
    this.#take = take;
  }

  get size(): number {
    // The dead must not fill `maxQueue`, or nobody would be let in to find them.
    this.#firstAlive();
    return this.#waiters.size;
  }

  async wait(signal: AbortSignal | undefined): Promise<RetryGuard.Permit> {
    const waiter = { seenAt: clock.now() };
    this.#waiters.add(waiter);
    try {
      for (;;) {
        await systemClock.sleep(POLL_MILLIS, signal ? [signal] : []);
        signal?.throwIfAborted();
        waiter.seenAt = clock.now();
        this.#waiters.add(waiter);
        const taken = this.#firstAlive() === waiter ? this.#take() : POLL_MILLIS;
        if (typeof taken !== 'number') return taken;
      }
    } finally {
      this.#waiters.delete(waiter);
    }
  }

  serve(): void {}

  #firstAlive(): object | undefined {
    for (const waiter of this.#waiters) {
      if (clock.now() - waiter.seenAt < DEAD_MILLIS) return waiter;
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
