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
  /** A reserved attempt begins. */
  start(now: number, cost: number): void;
  /** Takes back an attempt that was reserved, or that was to begin at this time. */
  cancel(cost: number, startedAt: number | undefined): void;
}

/** A fixed limit over a sliding window of `per` milliseconds. Reserved attempts count too. */
export class RateWindow implements RateLimit {
  readonly #limit: number;
  readonly #per: number;
  /** When each began, oldest first, from index `#oldest` on. */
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

  start(now: number, cost: number): void {
    this.#reservedCost -= cost;
    if (this.#limit === Infinity) return;
    this.#starts.push(now);
    this.#totals.push((this.#startedCost += cost));
    this.#forget(now);
  }

  cancel(cost: number, startedAt: number | undefined): void {
    if (startedAt === undefined) return void (this.#reservedCost -= cost);
    const index = this.#starts.indexOf(startedAt, this.#oldest);
    if (index < 0) return;
    this.#startedCost -= cost;
    const floor = this.#totals[index - 1] ?? this.#forgottenCost;
    for (let at = index; at < this.#totals.length; at++) {
      this.#totals[at] = Math.max(this.#totals[at]! - cost, floor);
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
