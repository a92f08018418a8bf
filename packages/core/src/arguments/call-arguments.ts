import type { Attempt } from '../engine/attempt.js';
import type { Arguments } from '../engine/settings.js';
import { replaceSignals, signalsIn } from './signals.js';
import { explainUsedArgument } from './used-arguments.js';

/** The arguments of a wrapped or decorated function, which each attempt is given again. */
export class CallArguments implements Arguments {
  // Only declared, since a field would be written twice in every call.
  declare readonly values: unknown[];

  constructor(values: unknown[]) {
    this.values = values;
  }

  get signals(): readonly AbortSignal[] {
    return signalsIn(this.values);
  }

  findObstacle(error: unknown): string | undefined {
    return explainUsedArgument(this.values, error);
  }

  /** What to call with. Under `attemptTimeout`, the attempt's signal replaces the caller's. */
  forAttempt(attempt: Attempt): unknown[] {
    return attempt.hasTimeout
      ? replaceSignals(this.values, () => attempt.lendSignal())
      : this.values;
  }
}
