import { SCENARIO } from './scenario.js';

/**
 * Serves requests in order at a fixed rate, and none during the outage. Like most servers, it does
 * not notice that a caller has timed out, and does the work all the same.
 */
export class Server {
  /** Requests received in each second. */
  readonly load: number[] = Array<number>(SCENARIO.duration).fill(0);
  readonly #queue: (() => void)[] = [];

  constructor() {
    const { capacity, outage } = SCENARIO;
    setInterval(() => {
      const second = performance.now() / 1000;
      if (second < outage.from || second >= outage.to) this.#queue.shift()?.();
    }, 1000 / capacity);
  }

  request(): Promise<void> {
    const second = Math.floor(performance.now() / 1000);
    if (second < this.load.length) this.load[second]!++;
    if (this.#queue.length >= SCENARIO.maxQueue) return Promise.reject(new Error('overloaded'));
    return new Promise((resolve) => this.#queue.push(resolve));
  }
}
