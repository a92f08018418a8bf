/** State shared by many runs, which may stop one of them to protect the service they all call. */
export interface RetryGuard {
  /** Decides synchronously whether a run may take its next step. */
  admit(step: RetryGuard.Step): RetryGuard.Permit | RetryGuard.Refusal;
}

/** The types that belong to a {@link RetryGuard}. */
export declare namespace RetryGuard {
  /** What a run is about to do: its first attempt, the wait before a retry, or that retry. */
  export type Step = 'first-attempt' | 'wait' | 'retry';

  /**
   * What came of the attempt that a permit led to. It is `abandoned` if it began and was aborted,
   * and `unused` if it never began, as when another guard refused. A stream's attempt lasts
   * until the stream ends.
   */
  export type Outcome = 'success' | 'failure' | 'abandoned' | 'unused';

  /** Permission to go on. */
  export interface Permit {
    /** Called exactly once. A `failure` has its `error`, and `true` if the policy turned that down. */
    settle(outcome: Outcome, error?: unknown, isTurnedDown?: boolean): void;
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
export const FREE_PERMIT: RetryGuard.Permit = Object.freeze({ settle() {} });
