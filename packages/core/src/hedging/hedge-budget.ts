import { guardTime } from '../runtime/guard-time.js';
import { WindowCounter } from '../guards/window-counter.js';

const WINDOW = 10_000;
const RESERVE = { hedges: 3, per: 60_000 };

/** Limits hedges to a share of recent calls, but always allows a few each minute. */
export class HedgeBudget {
  readonly #share: number;
  readonly #calls = new WindowCounter(WINDOW, 'early');
  readonly #hedges = new WindowCounter(WINDOW, 'late');
  readonly #againstReserve = new WindowCounter(RESERVE.per, 'late');

  constructor(share: number) {
    this.#share = share;
  }

  /** How many more hedges it allows now. */
  get remaining(): number {
    if (this.#share === 0) return 0;
    const now = guardTime();
    const earned = Math.floor(this.#share * this.#calls.totalAt(now));
    const reserve = RESERVE.hedges - this.#againstReserve.totalAt(now);
    return Math.max(earned - this.#hedges.totalAt(now), reserve, 0);
  }

  countCall(): void {
    this.#calls.add(guardTime());
  }

  countHedge(): void {
    const now = guardTime();
    this.#hedges.add(now);
    this.#againstReserve.add(now);
  }
}
