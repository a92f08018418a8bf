import { engineInfoOf, FREE_PERMIT, RANK, type Rank, type RetryGuard } from '../api/guard.js';
import { readPositiveDuration, type DurationInput } from '../options/duration.js';
import { readOptions } from '../options/read-options.js';
import { readAmount, type NumberInput } from '../options/readers.js';
import { createRank } from './ranks.js';
import { guardTime } from '../runtime/guard-time.js';
import { WindowCounter } from './window-counter.js';

/** The settings of a {@link RetryBudget}. */
export interface RetryBudgetOptions {
  /** Retries earned by each first attempt. Default: 0.2. */
  ratio?: NumberInput | undefined;
  /** Retries per second allowed on top, so that a quiet service can still retry. Default: 10. */
  minPerSecond?: NumberInput | undefined;
  /** How long attempts and retries are remembered. Default: 10 seconds. */
  window?: DurationInput | undefined;
}

/** A retry budget as it stood at one moment. */
export interface RetryBudgetSnapshot {
  /** How many more retries it would allow now. */
  readonly remaining: number;
}

const READERS = { ratio: readAmount, minPerSecond: readAmount, window: readPositiveDuration };

/**
 * A guard that holds the retries of all runs sharing it, within the window, to
 * `ratio` × first attempts + `minPerSecond` × window. First attempts always go.
 *
 * @example
 * ```ts
 * const template = new RetryTemplate({ ...onTransientErrors, guards: [new RetryBudget()] });
 * ```
 */
export class RetryBudget implements RetryGuard {
  readonly #rank = createRank('budget');
  readonly #ratio: number;
  readonly #floor: number;
  readonly #firstAttempts: WindowCounter;
  readonly #retries: WindowCounter;

  /** By default retries may add 20% to the load, plus 10 per second. */
  constructor(options?: RetryBudgetOptions) {
    const read = readOptions('RetryBudget', options, READERS);
    const { ratio = 0.2, minPerSecond = 10, window = 10_000 } = read;
    this.#ratio = ratio;
    this.#floor = (minPerSecond * window) / 1000;
    // Both counters round towards fewer retries, so that the bound is never passed.
    this.#firstAttempts = new WindowCounter(window, 'early');
    this.#retries = new WindowCounter(window, 'late');
  }

  /** Pays for a retry before its wait, so that a refused caller fails at once. */
  admit(
    step: RetryGuard.Step,
    info?: Partial<RetryGuard.Info>,
  ): RetryGuard.Permit | RetryGuard.Refusal {
    if (step === 'first-attempt') return count(this.#firstAttempts, false);
    if (step === 'retry') return FREE_PERMIT;
    if (this.snapshot().remaining === 0) return { reason: 'budget' };
    return count(this.#retries, engineInfoOf(info)?.isFreeMove ?? false);
  }

  /** What is left of it, as for a health endpoint. */
  snapshot(): RetryBudgetSnapshot {
    const now = guardTime();
    // The margin covers floating-point error: 0.29 × 100 falls just short of 29.
    const allowed = Math.floor(this.#ratio * this.#firstAttempts.totalAt(now) + this.#floor + 1e-9);
    return { remaining: Math.max(allowed - this.#retries.totalAt(now), 0) };
  }

  /** @hidden */
  [RANK](): Rank {
    return this.#rank;
  }
}

/** Counts an attempt, unless it is never made, or is a free move that succeeds. */
function count(counter: WindowCounter, isFreeMove: boolean): RetryGuard.Permit {
  let takeBack: (() => void) | undefined = counter.add(guardTime());
  function settle(outcome: RetryGuard.Outcome): void {
    if (outcome !== 'unused' && !(isFreeMove && outcome === 'success')) return;
    takeBack?.();
    takeBack = undefined;
  }
  return { settle, onFirstItem: () => settle('success') };
}
