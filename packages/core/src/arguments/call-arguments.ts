import type { Attempt } from '../engine/attempts/attempt.js';
import type { Arguments } from '../engine/work.js';
import { findEndedStreams } from './ended-streams.js';
import { substituteSignal } from './substitute-signal.js';
import { replaceSignals, signalsIn } from './signals.js';
import { explainUsedArgument, findUsedSource } from './used-arguments.js';

/** The arguments of a wrapped or decorated function, which each attempt is given again. */
export class CallArguments implements Arguments {
  readonly values: unknown[];

  /** The streams that had ended before the call. */
  readonly #ended: readonly object[];

  constructor(values: unknown[]) {
    this.values = values;
    this.#ended = findEndedStreams(values);
  }

  get signals(): readonly AbortSignal[] {
    return signalsIn(this.values);
  }

  whyNotRepeatable(error: unknown): string | undefined {
    return explainUsedArgument(this.values, this.#ended, error);
  }

  hasOneShot(): boolean {
    return findUsedSource(this.values, this.#ended, true) !== undefined;
  }

  /** One attempt's arguments. If a timeout or hedge may end it, they get its own signal. */
  forAttempt(attempt: Attempt): unknown[] {
    return attempt.mayEndAlone
      ? replaceSignals(this.values, () => substituteSignal(attempt))
      : this.values;
  }
}
