import type { RetryTarget } from './target.js';

/** What an operation is told about the attempt it is making. */
export interface RetryContext<Target = RetryTarget | undefined> {
  /** 0 on the first attempt, 1 on the first retry, and so on. */
  readonly retryCount: number;
  /** What the attempt before this one failed with. */
  readonly lastException: unknown;
  /**
   * Aborts if the run is aborted or `attemptTimeout` passes while this attempt lasts. A run that is
   * given this signal keeps within this attempt's time limits.
   */
  readonly signal: AbortSignal;
  /** A UUID that is the same in every attempt of this run, and in no other run. */
  readonly idempotencyKey: string;
  /** The target to call, from the option `targets`. Unset without that option. */
  readonly target: Target;
  /**
   * Says that this attempt has got some of the work done. If it then fails, the run's count,
   * back-off and own timeout are reset, and a breaker counts a success.
   */
  readonly reportProgress: () => void;
}

/** The work to retry. It is called once per attempt. */
export type RetryableOperation<T, Target = RetryTarget | undefined> = (
  context: RetryContext<Target>,
) => T | PromiseLike<T>;
