/** The longest that one hint holds everybody back. */
export const MAX_PAUSE = 60_000;
/** After a pause, attempts are spread over as long again, but no longer than this. */
const MAX_SPREAD = 5000;
/** With fewer waiters than this, the spread is shorter. */
const FULL_SPREAD_WAITERS = 20;

/** A time in which no attempt starts, and the gaps between attempts just after it. */
export class Pause {
  #endsAt = -Infinity;
  #spread = 0;
  /** When the latest attempt since the pause was due. */
  #latest: number | undefined;

  /** True if it surely delays no attempt. This does not read the clock. */
  get isOver(): boolean {
    return this.#spread === 0;
  }

  /** Milliseconds until its end, or 0. */
  leftAt(now: number): number {
    return Math.max(this.#endsAt - now, 0);
  }

  /** Pauses from now on, unless a longer pause is running. */
  extend(now: number, millis: number): void {
    const length = Math.min(millis, MAX_PAUSE);
    if (length <= 0 || now + length <= this.#endsAt) return;
    this.#endsAt = now + length;
    this.#spread = Math.min(length, MAX_SPREAD);
    this.#latest = undefined;
  }

  /** Milliseconds until the first of this many waiters may start. Below 0 if that is overdue. */
  waitAt(now: number, waiters: number): number {
    if (this.#latest === undefined) return this.#endsAt - now;
    const left = this.#endsAt + this.#spread - this.#latest;
    return this.#latest + Math.min(left / (waiters + 1), this.#spread / FULL_SPREAD_WAITERS) - now;
  }

  /** Notes that the first of this many waiters starts. */
  pass(now: number, waiters: number): void {
    if (now >= this.#endsAt + this.#spread) [this.#latest, this.#spread] = [undefined, 0];
    // With many waiters the gaps are finer than timers, so allow 2 ms of catching up.
    else this.#latest = now + Math.max(this.waitAt(now, waiters), -2);
  }
}
