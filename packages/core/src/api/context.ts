/** What an operation is told about the attempt it is making. */
export interface RetryContext {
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
}

/** The work to retry. It is called once per attempt. */
export type RetryableOperation<T> = (context: RetryContext) => T | PromiseLike<T>;
