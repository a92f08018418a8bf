/** A limit on the rate of attempts, which counts each by its cost. */
export interface RateLimit {
  /** The cost that may start each second. */
  readonly rate: number;
  /** True if an attempt of this cost surely may start. This does not read the clock. */
  hasRoomFor(cost: number): boolean;
  /** Whether it remembers nothing that would hold an attempt back. */
  isIdleAt(now: number): boolean;
  /** The least milliseconds until an attempt may start, behind others that cost `ahead` in all. */
  waitAt(now: number, cost: number, ahead: number): number;
  /** Keeps room for an attempt that another guard may still delay. */
  reserve(cost: number): void;
  /** Gives that room back. */
  unreserve(cost: number): void;
  /** An attempt begins. */
  start(now: number, cost: number): void;
  /** Takes back an attempt that was to begin at this time, and did not. */
  cancel(startedAt: number, cost: number): void;
  /** The attempt that began at this time has cost this much more, or less if it is negative. */
  adjust(now: number, startedAt: number, change: number): void;
}

/** A fixed limit over a sliding window of `per` milliseconds. Reserved attempts count too. */
export class RateWindow implements RateLimit {
  readonly #limit: number;
  readonly #per: number;
  /** The different times at which attempts began, oldest first, from index `#oldest` on. */
  #starts: number[] = [];
  /** The running total of the cost, for each entry of `#starts`. */
  #totals: number[] = [];
  #oldest = 0;
  #startedCost = 0;
  #forgottenCost = 0;
  #reservedCost = 0;

  constructor(limit: number, per: number) {
    this.#limit = limit;
    this.#per = per;
  }

  get rate(): number {
    return (this.#limit * 1000) / this.#per;
  }

  /** The cost that still fits, not counting attempts that expired since `#forget` last ran. */
  get #room(): number {
    return this.#limit - this.#reservedCost - (this.#startedCost - this.#forgottenCost);
  }

  hasRoomFor(cost: number): boolean {
    return cost <= this.#room;
  }

  isIdleAt(now: number): boolean {
    this.#forget(now);
    return this.#room === this.#limit;
  }

  waitAt(now: number, cost: number, ahead: number): number {
    this.#forget(now);
    const excess = ahead + cost - this.#room;
    if (excess <= 0) return 0;
    const windows = Math.ceil(excess / this.#limit);
    const start = this.#startThatFrees(excess - (windows - 1) * this.#limit) ?? now;
    return start + windows * this.#per - now;
  }

  reserve(cost: number): void {
    this.#reservedCost += cost;
  }

  unreserve(cost: number): void {
    this.#reservedCost -= cost;
  }

  start(now: number, cost: number): void {
    if (this.#limit === Infinity) return;
    this.#startedCost += cost;
    if (this.#starts.at(-1) !== now) this.#starts.push(now);
    this.#totals[this.#starts.length - 1] = this.#startedCost;
    this.#forget(now);
  }

  cancel(startedAt: number, cost: number): void {
    this.adjust(startedAt, startedAt, -cost);
  }

  adjust(now: number, startedAt: number, change: number): void {
    this.#forget(now);
    const index = this.#starts.lastIndexOf(startedAt);
    if (index >= this.#oldest) {
      this.#startedCost += change;
      for (let at = index; at < this.#totals.length; at++) this.#totals[at]! += change;
    } else if (change > 0) {
      // Its window has passed. A refund would belong to that, but more cost must count somewhere.
      this.start(now, change);
    }
  }

  /** When the attempt began whose expiry frees this much, by binary search. */
  #startThatFrees(cost: number): number | undefined {
    let [low, high] = [this.#oldest, this.#totals.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#totals[middle]! - this.#forgottenCost >= cost) high = middle;
      else low = middle + 1;
    }
    return this.#starts[low];
  }

  #forget(now: number): void {
    while (now - this.#starts[this.#oldest]! >= this.#per) {
      this.#forgottenCost = this.#totals[this.#oldest++]!;
    }
    if (this.#oldest > this.#starts.length / 2) {
      this.#starts = this.#starts.slice(this.#oldest);
      this.#totals = this.#totals.slice(this.#oldest);
      this.#oldest = 0;
    }
  }
}
