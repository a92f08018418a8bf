import { SCENARIO } from './scenario.js';

/**
 * Serves requests in order at a fixed rate, and none during the outage. Like most servers, it does
 * not notice that a caller has timed out, and does the work all the same.
 */
export class Server {
  readonly #queue: (() => void)[] = [];
  readonly #maxQueue: number;

  /** It has this share of the scenario's capacity and queue. */
  constructor(share: number) {
    const { capacity, maxQueue, outage } = SCENARIO;
    this.#maxQueue = maxQueue * share;
    setInterval(
      () => {
        const second = performance.now() / 1000;
        if (second < outage.from || second >= outage.to) this.#queue.shift()?.();
      },
      1000 / (capacity * share),
    );
  }

  request(): Promise<void> {
    if (this.#queue.length >= this.#maxQueue) return Promise.reject(new Error('overloaded'));
    return new Promise((resolve) => this.#queue.push(resolve));
  }
}
