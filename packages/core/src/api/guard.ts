import { ignore, observe, refusePromise } from '../runtime/promises.js';

/** State shared by many runs, which may stop one of them to protect the service they all call. */
export interface RetryGuard {
  /** Decides synchronously whether a run may take its next step. */
  admit(step: RetryGuard.Step): RetryGuard.Permit | RetryGuard.Refusal;
}

/** The types that a {@link RetryGuard} speaks in. */
export declare namespace RetryGuard {
  /** What a run is about to do: its first attempt, the wait before a retry, or that retry. */
  export type Step = 'first-attempt' | 'wait' | 'retry';

  /**
   * What came of the attempt that a permit led to. It is `abandoned` if it began and was aborted,
   * and `unused` if it never began, as when another guard refused.
   */
  export type Outcome = 'success' | 'failure' | 'abandoned' | 'unused';

  /** Leave to take the step. */
  export interface Permit {
    /** Called exactly once. `error` is given with a `failure`. */
    settle(outcome: Outcome, error?: unknown): void;
  }

  /** An answer that ends the run. */
  export interface Refusal {
    /** Becomes the `reason` of the run's `RetryException`. */
    readonly reason: 'budget' | 'circuit-open';
    /** Becomes the last error of a run that has no failure of its own. */
    readonly error?: unknown;
  }
}

/** The permit for a step that a guard does not keep track of. */
export const FREE_PERMIT: RetryGuard.Permit = Object.freeze({ settle: ignore });

/** The permits that one run holds for its coming or current attempt. */
export class Permits {
  readonly #guards: readonly RetryGuard[];
  readonly #held: RetryGuard.Permit[] = [];

  constructor(guards: readonly RetryGuard[]) {
    this.#guards = guards;
  }

  /** Asks each guard in turn, and returns the first refusal. */
  request(step: RetryGuard.Step): RetryGuard.Refusal | undefined {
    for (const guard of this.#guards) {
      const answer = refusePromise(guard.admit(step));
      if ('reason' in answer) return answer;
      this.#held.push(answer);
    }
    return undefined;
  }

  /** Hands back all that is held. */
  settle(outcome: RetryGuard.Outcome, error?: unknown): void {
    for (const permit of this.#held.splice(0)) {
      observe('a retry guard', () => permit.settle(outcome, error));
    }
  }
}
