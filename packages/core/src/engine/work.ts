import type { BackOff } from '../api/back-off.js';

/** What the engine needs to know of the arguments of a wrapped function or decorated method. */
export interface Arguments {
  /** Those that cancel the call. */
  readonly signals: readonly AbortSignal[];
  /** Says why the call cannot be repeated, if the failed attempt may have used up an argument. */
  whyNotRepeatable(error: unknown): string | undefined;
  /** Whether one is a stream or iterator, which two attempts cannot share. */
  hasOneShot(): boolean;
}

/**
 * What a front end, such as the fetch, tells the engine about one call. A user's options are not
 * here, but in the call's `Plan`.
 */
export interface WorkDescription {
  /** The run's name, unless its options give one. */
  readonly name?: string;
  /** What every attempt is given again, if the caller has arguments. */
  readonly args?: Arguments;
  /**
   * What the caller gets when the run gives up. `last-outcome` is the last attempt's error or its
   * rejected result. Default: the last error.
   */
  readonly failsWith?: 'exception' | 'last-error' | 'last-outcome';
  /** Where the work goes if it has no targets, for guards that tell origins apart. */
  readonly origin?: string | undefined;
  /** The name of the target that counts as listed first. Default: the one that is. */
  readonly firstTarget?: string | undefined;
  /** True if work that fails at one target can seldom go on to another. Default: false. */
  readonly cannotMove?: boolean;
  /** True if a first attempt that succeeds needs nothing of the engine. Default: false. */
  readonly allowsFastPath?: boolean;
  /** True: a wait for guards before the first attempt uses none of the timeout. */
  readonly isTimedFromFirstAttempt?: boolean;
  /** True for a decorated method. Unlinked outer runs recognise its give-up even with no retry. */
  readonly isMethod?: boolean;
  /** True if a retry is meant to repeat the unkeyed requests inside. Default: false. */
  readonly isRepeatable?: boolean;
  /** True for a request that is allowed no retry, whose failure therefore stops no outer run. */
  readonly isSingleAttempt?: boolean;

  /** The name of the target for which the first attempt's work has been begun already. */
  begunAt?(): string | undefined;
  /** What the next attempt costs, in place of the option `cost`. */
  costOfNext?(): number | undefined;
  /** Replaces the policy's test. Says what refuses to retry the error, if anything does. */
  findRefusal?(error: unknown): string | undefined;
  /** Replaces the policy's back-off. */
  getBackOff?(): BackOff;
  /** Says why the work cannot be done again, if something keeps it from that. */
  whyNotRepeatable?(): string | undefined;
  /** More objects by which outer runs can recognise a failure, such as its causes. */
  extraIdentitiesOf?(failure: unknown): unknown[];

  /** The error to count for a result, if it is a failure. It skips the policy's filters. */
  failureOf?(result: unknown): Error | undefined;
  /** True for a result whose work starts later, such as an Observable. No listener is told. */
  isDeferred?(result: unknown): boolean;
  /** Told of a rejected result, as the wait for a retry begins. */
  beforeWait?(result: unknown): void;
  /** Releases a result that nobody receives, in place of the option `discard`. */
  discard?(result: unknown): void;

  /** Makes the run's `idempotencyKey`. Default: a random UUID. */
  createKey?(): string;
  /** Replaces the context's `reportProgress`, for a run that cannot honour it. */
  refuseProgress?(): never;
}
