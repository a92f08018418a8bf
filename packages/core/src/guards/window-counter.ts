const BUCKETS_PER_WINDOW = 100;

interface Bucket {
  readonly openedAt: number;
  touchedAt: number;
  count: number;
}

/** Counts the events of the last `window` milliseconds in constant memory. */
export class WindowCounter {
  readonly #window: number;
  readonly #ageFrom: 'openedAt' | 'touchedAt';
  readonly #buckets: Bucket[] = [];
  #total = 0;

  /** Events expire in buckets, up to 1% of the window `early` or `late`. */
  constructor(window: number, expiry: 'early' | 'late') {
    this.#window = window;
    this.#ageFrom = expiry === 'early' ? 'openedAt' : 'touchedAt';
  }

  /** How many events the window holds at this time. */
  totalAt(now: number): number {
    this.#expire(now);
    return this.#total;
  }

  /** Milliseconds since its oldest event. */
  spanAt(now: number): number {
    this.#expire(now);
    return now - (this.#buckets[0]?.openedAt ?? now);
  }

  /** Counts an event, or several. Returns the function that takes that back. */
  add(now: number, count = 1): () => void {
    const bucket = this.#bucketAt(now);
    bucket.count += count;
    this.#total += count;
    return () => {
      if (!this.#buckets.includes(bucket)) return;
      bucket.count -= count;
      this.#total -= count;
    };
  }

  clear(): void {
    this.#expire(Infinity);
  }

  #bucketAt(now: number): Bucket {
    this.#expire(now);
    let bucket = this.#buckets[this.#buckets.length - 1];
    if (!bucket || now - bucket.openedAt >= this.#window / BUCKETS_PER_WINDOW) {
      bucket = { openedAt: now, touchedAt: now, count: 0 };
      this.#buckets.push(bucket);
    }
    bucket.touchedAt = now;
    return bucket;
  }

  #expire(now: number): void {
    while (this.#buckets[0] && now - this.#buckets[0][this.#ageFrom] >= this.#window) {
      this.#total -= this.#buckets.shift()!.count;
    }
  }
}
