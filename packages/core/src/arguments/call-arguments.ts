import type { Attempt } from '../engine/attempt.js';
import type { Arguments } from '../engine/settings.js';
import { lendSignal } from './lent-signal.js';
import { replaceSignals, signalsIn } from './signals.js';
import { explainUsedArgument, findUsedSource } from './used-arguments.js';

/** The arguments of a wrapped or decorated function, which each attempt is given again. */
export class CallArguments implements Arguments {
  readonly values: unknown[];

  constructor(values: unknown[]) {
    this.values = values;
  }

  get signals(): readonly AbortSignal[] {
    return signalsIn(this.values);
  }

  whyNotRepeatable(error: unknown): string | undefined {
    return explainUsedArgument(this.values, error);
  }

  hasOneShot(): boolean {
    return findUsedSource(this.values, true) !== undefined;
  }

  /** What to call with. If the attempt may be ended alone, its signal replaces the caller's. */
  forAttempt(attempt: Attempt): unknown[] {
    return attempt.mayEndAlone
      ? replaceSignals(this.values, () => lendSignal(attempt))
      : this.values;
  }
}
