import { guardTime } from '../runtime/guard-time.js';

/** After this many attempts in a row are aborted, one after another, the queue is too long. */
const WASTED_TURNS = 3;
/** How many turns then go to the newest calls, before the oldest are tried again. */
const NEWEST_TURNS = 100;
/** After this long with no abort, the overload is over. */
const MAX_QUIET = 30_000;

/**
 * Says which end of a queue to serve. A signal does not tell when it will abort. So under lasting
 * overload each call would get its turn just before it does, and none would finish.
 */
export class QueueOrder {
  #wasted = 0;
  #abortedAt = -Infinity;
  #newestTurns = 0;

  get isNewestFirst(): boolean {
    return this.#newestTurns > 0 && guardTime() - this.#abortedAt < MAX_QUIET;
  }

  /** An attempt has ended, while this many calls are waiting. */
  onEnd(startedAt: number, isAborted: boolean, waiters: number): void {
    this.#newestTurns--;
    if (!isAborted || waiters === 0) return void (this.#wasted = 0);
    // Attempts that ran together may have been aborted by one signal.
    if (startedAt >= this.#abortedAt) this.#wasted++;
    this.#abortedAt = guardTime();
    if (this.#wasted >= WASTED_TURNS) this.#newestTurns = NEWEST_TURNS;
  }
}
