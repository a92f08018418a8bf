import type { RetryGuard } from '../api/guard.js';
import { LinkedQueue } from '../runtime/linked-queue.js';
import { Race } from '../runtime/race.js';
import { startTimer } from '../runtime/timer.js';

/** What a waiting call asks for. */
export interface Claim {
  readonly cost: number;
  /** Calls in one lane keep their order. Those in a blocked lane let the others pass. */
  readonly lane?: unknown;
}

/** What a guard tells its queue. */
export interface QueueOwner<C extends Claim> {
  /** Gives a permit, or else the milliseconds after which to ask again, which may be `Infinity`. */
  take(claim: C): RetryGuard.Permit | number;
  /** Whether the lane that this claim leads is blocked. Call `serve` when that may have changed. */
  isBlocked?(claim: C): boolean;
  /** Whether the next permit goes to the newest waiter of a lane, and not to the oldest. */
  isNewestFirst?(): boolean;
}

/** The calls that wait for a guard's permits, first in first out. */
export interface WaitQueue<C extends Claim = Claim> {
  readonly size: number;
  /** The waiters in the lanes that pass this test: how many they are, and what they cost. */
  count(test: (first: C) => boolean): { size: number; cost: number };
  /** Joins the queue. Rejects with the signal's reason if that aborts first. */
  wait(signal: AbortSignal | undefined, claim: C): Promise<RetryGuard.Permit>;
  /** Hands out permits for as long as there are any. Call it when there may be more. */
  serve(): void;
}

interface Waiter<C> {
  readonly claim: C;
  /** Its place in the order of arrival. */
  readonly number: number;
  admit(permit: RetryGuard.Permit): void;
}

interface Lane<C> {
  readonly waiters: LinkedQueue<Waiter<C>>;
  cost: number;
}

/** A queue that has one timer for all its waiters, and none while it is empty. */
export class SharedTimerQueue<C extends Claim> implements WaitQueue<C> {
  size = 0;

  readonly #owner: QueueOwner<C>;
  /** Only those that have a waiter. There is seldom more than one. */
  readonly #lanes = new Map<unknown, Lane<C>>();
  #arrivals = 0;
  #cancelTimer: (() => void) | undefined;

  constructor(owner: QueueOwner<C>) {
    this.#owner = owner;
  }

  count(test: (first: C) => boolean): { size: number; cost: number } {
    const total = { size: 0, cost: 0 };
    for (const { waiters, cost } of this.#lanes.values()) {
      if (!test(waiters.first!.claim)) continue;
      total.size += waiters.size;
      total.cost += cost;
    }
    return total;
  }

  wait(signal: AbortSignal | undefined, claim: C): Promise<RetryGuard.Permit> {
    const lane = this.#lanes.get(claim.lane) ?? { waiters: new LinkedQueue(), cost: 0 };
    this.#lanes.set(claim.lane, lane);
    lane.cost += claim.cost;
    this.size++;
    return new Promise((resolve, reject) => {
      const number = this.#arrivals++;
      if (!signal) return void lane.waiters.push({ claim, number, admit: resolve });
      const admit = (permit: RetryGuard.Permit): void => {
        race.cancel();
        resolve(permit);
      };
      const node = lane.waiters.push({ claim, number, admit });
      const race = new Race([signal], Infinity, () => {
        lane.waiters.remove(node);
        this.#countDeparture(lane, claim);
        reject(signal.reason);
        this.serve();
      });
    });
  }

  serve(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    for (let lane; this.size > 0 && (lane = this.#findNextLane());) {
      const node = lane.waiters.nodeAt(this.#owner.isNewestFirst?.() ? 'last' : 'first')!;
      const { claim, admit } = node.item;
      const taken = this.#owner.take(claim);
      if (typeof taken === 'number') {
        if (taken < Infinity) this.#cancelTimer = startTimer(taken, () => this.serve());
        return;
      }
      lane.waiters.remove(node);
      this.#countDeparture(lane, claim);
      admit(taken);
    }
  }

  /** The lane of the oldest waiter that is not blocked. */
  #findNextLane(): Lane<C> | undefined {
    let next: Lane<C> | undefined;
    for (const lane of this.#lanes.values()) {
      const { claim, number } = lane.waiters.first!;
      const isOlder = !next || number < next.waiters.first!.number;
      if (isOlder && !this.#owner.isBlocked?.(claim)) next = lane;
    }
    return next;
  }

  #countDeparture(lane: Lane<C>, claim: C): void {
    this.size--;
    lane.cost -= claim.cost;
    if (lane.waiters.size === 0) this.#lanes.delete(claim.lane);
  }
}
