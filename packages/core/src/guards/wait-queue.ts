import type { RetryGuard } from '../api/guard.js';
import { LinkedQueue } from '../runtime/linked-queue.js';
import { Race } from '../runtime/race.js';
import { startTimer } from '../runtime/timer.js';

/** The calls that wait for a limiter's permits, first in first out. */
export interface WaitQueue {
  readonly size: number;
  /** What the waiters cost in all. */
  readonly cost: number;
  /** Joins the queue. Rejects with the signal's reason if that aborts first. */
  wait(signal: AbortSignal | undefined, cost: number): Promise<RetryGuard.Permit>;
  /** Hands out permits for as long as there are any. Call it when there may be more. */
  serve(): void;
}

/** Gives a permit, or else the milliseconds after which to ask again, which may be `Infinity`. */
export type Take = (cost: number) => RetryGuard.Permit | number;

/** A queue that has one timer for all its waiters, and none while it is empty. */
export class SharedTimerQueue implements WaitQueue {
  cost = 0;

  readonly #take: Take;
  readonly #waiters = new LinkedQueue<{ cost: number; admit(permit: RetryGuard.Permit): void }>();
  #cancelTimer: (() => void) | undefined;

  constructor(take: Take) {
    this.#take = take;
  }

  get size(): number {
    return this.#waiters.size;
  }

  wait(signal: AbortSignal | undefined, cost: number): Promise<RetryGuard.Permit> {
    this.cost += cost;
    return new Promise((resolve, reject) => {
      if (!signal) return void this.#waiters.push({ cost, admit: resolve });
      const admit = (permit: RetryGuard.Permit): void => {
        race.cancel();
        resolve(permit);
      };
      const node = this.#waiters.push({ cost, admit });
      const race = new Race([signal], Infinity, () => {
        this.#waiters.remove(node);
        this.cost -= cost;
        reject(signal.reason);
        this.serve();
      });
    });
  }

  serve(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    for (let first; (first = this.#waiters.first);) {
      const taken = this.#take(first.cost);
      if (typeof taken === 'number') {
        if (taken < Infinity) this.#cancelTimer = startTimer(taken, () => this.serve());
        return;
      }
      this.#waiters.shift();
      this.cost -= first.cost;
      first.admit(taken);
    }
  }
}
