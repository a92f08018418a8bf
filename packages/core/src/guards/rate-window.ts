/** The attempts of the last `per` milliseconds, and those that are let in but have yet to begin. */
export class RateWindow {
  readonly #limit: number;
  readonly #per: number;
  /** When each began, oldest first, from index `#oldest` on. */
  #starts: number[] = [];
  #oldest = 0;
  #reserved = 0;

  constructor(limit: number, per: number) {
    this.#limit = limit;
    this.#per = per;
  }

  /** The fewest attempts that fit: more may, if some have grown old since the last look. */
  get room(): number {
    return this.#limit - this.#reserved - (this.#starts.length - this.#oldest);
  }

  /** How many more attempts fit now. */
  roomAt(now: number): number {
    this.#forget(now);
    return this.room;
  }

  /** Whether it holds no attempt. */
  isEmptyAt(now: number): boolean {
    return this.roomAt(now) === this.#limit;
  }

  /** The least milliseconds until an attempt fits that has this many others ahead of it. */
  waitAt(now: number, ahead: number): number {
    const excess = ahead - this.roomAt(now);
    if (excess < 0) return 0;
    const start = this.#starts[this.#oldest + (excess % this.#limit)] ?? now;
    return start + (Math.floor(excess / this.#limit) + 1) * this.#per - now;
  }

  /** Keeps room for an attempt that another guard may still delay. */
  reserve(): void {
    this.#reserved++;
  }

  /** A reserved attempt begins. */
  start(now: number): void {
    this.#reserved--;
    if (this.#limit === Infinity) return;
    this.#starts.push(now);
    this.#forget(now);
  }

  /** Takes back an attempt that was reserved, or that was to begin at this time. */
  cancel(startedAt: number | undefined): void {
    if (startedAt === undefined) return void this.#reserved--;
    const index = this.#starts.lastIndexOf(startedAt);
    if (index >= this.#oldest) this.#starts.splice(index, 1);
  }

  #forget(now: number): void {
    while (now - this.#starts[this.#oldest]! >= this.#per) this.#oldest++;
    if (this.#oldest > this.#starts.length / 2) {
      this.#starts = this.#starts.slice(this.#oldest);
      this.#oldest = 0;
    }
  }
}
