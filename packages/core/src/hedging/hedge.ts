import type { HedgeSnapshot } from '../api/options.js';
import type { Attempt } from '../engine/attempts/attempt.js';
import type { Judgement } from '../engine/attempts/judge.js';
import { MAKE_ATTEMPT } from '../engine/plan/options.js';
import type { Steps } from '../engine/steps/steps.js';
import { readDuration, type DurationInput } from '../options/duration.js';
import { readOptions } from '../options/read-options.js';
import { numberReader, type NumberInput } from '../options/readers.js';
import { HedgeBudget } from './hedge-budget.js';
import { Latencies } from './latencies.js';
import { Round } from './round.js';

/** The settings of a {@link Hedge}. */
export interface HedgeOptions {
  /** How long an attempt runs alone. Default: the recent 95th percentile, once 20 are known. */
  after?: DurationInput | undefined;
  /** The most hedges there may be for each call, from 0 to 1. Default: 0.1. */
  maxExtraLoad?: NumberInput | undefined;
}

const READERS = {
  after: readDuration,
  maxExtraLoad: numberReader('a number from 0 to 1', (n) => n >= 0 && n <= 1),
};

/**
 * As the option `hedge`, starts one more attempt beside a slow one. The first success wins, and the
 * other attempt is aborted. Make one for each dependency, and share it as you would a guard.
 */
export class Hedge {
  readonly #after: number | undefined;
  readonly #latencies = new Latencies();
  readonly #budget: HedgeBudget;

  /** By default it hedges the slowest 5% of attempts, and adds at most 10% to the load. */
  constructor(options?: HedgeOptions) {
    const { after, maxExtraLoad = 0.1 } = readOptions('Hedge', options, READERS);
    this.#after = after;
    this.#budget = new HedgeBudget(maxExtraLoad);
  }

  /** Its delay and budget, as for a health endpoint. */
  snapshot(): HedgeSnapshot {
    return { after: this.#after ?? this.#latencies.slow, remaining: this.#budget.remaining };
  }

  /** @hidden */
  [MAKE_ATTEMPT](attempt: Attempt): Steps<Judgement> {
    if (attempt.context.retryCount === 0) this.#budget.countCall();
    const round = new Round(attempt, this.#budget, this.#latencies);
    return round.run(this.#after ?? this.#latencies.slow);
  }
}
