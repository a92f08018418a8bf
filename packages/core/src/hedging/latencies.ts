const MIN_SAMPLES = 20;
const MAX_SAMPLES = 1000;
const PERCENTILE = 0.95;

/** How long the latest successes took. */
export class Latencies {
  readonly #byAge: number[] = [];
  readonly #sorted: number[] = [];

  /** The 95th percentile in milliseconds, once enough attempts are known. */
  get slow(): number | undefined {
    const { length } = this.#sorted;
    if (length < MIN_SAMPLES) return undefined;
    // Round up past it, or a service that always takes the same time would be hedged.
    return Math.floor(this.#sorted[Math.ceil(length * PERCENTILE) - 1]!) + 1;
  }

  /**
   * Counts an attempt that lost to its hedge, as one at the percentile. Leaving it out would shrink
   * the percentile for ever, and counting its time would make it grow with each hedge.
   */
  addLoser(): void {
    const { slow } = this;
    if (slow !== undefined) this.add(slow - 1);
  }

  add(millis: number): void {
    const index = this.#sorted.findIndex((other) => other > millis);
    this.#sorted.splice(index < 0 ? Infinity : index, 0, millis);
    if (this.#byAge.push(millis) <= MAX_SAMPLES) return;
    this.#sorted.splice(this.#sorted.indexOf(this.#byAge.shift()!), 1);
  }
}
