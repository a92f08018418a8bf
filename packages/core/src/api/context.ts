import type { NumberInput } from '../options/readers.js';
import type { RetryTarget } from '../targets/target.js';

/**
 * The members of a {@link RetryContext} that are made on demand, and that `{ ...context }` leaves
 * out. It is declared as a class, since only then does the compiler know that.
 */
export declare abstract class ContextGetters {
  /**
   * Aborts if the run is aborted or `attemptTimeout` passes while this attempt lasts. A run that is
   * given this signal keeps within this attempt's time limits.
   */
  get signal(): AbortSignal;
  /**
   * A UUID that is the same in every attempt of this run, and in no other run. Once it is read, the
   * runs around this one do not retry, since that would start a run with another key.
   */
  get idempotencyKey(): string;
  /**
   * Says that this attempt has got some of the work done. If it then fails, the run's count,
   * back-off and own timeout are reset, and a breaker counts a success. Unkeyed requests that have
   * succeeded so far no longer keep this run from retrying.
   */
  get reportProgress(): () => void;
  /**
   * Replaces this attempt's `cost` with the real one, such as the tokens that a model has used.
   * Call it before the attempt or its stream ends. An unset cost changes nothing, and one that is no
   * number ends the run with a `TypeError`.
   */
  get reportCost(): (cost: NumberInput | null | undefined) => void;
}

/** What an operation is told about the attempt it is making. */
export interface RetryContext<Target = RetryTarget | undefined> extends ContextGetters {
  /** 0 on the first attempt, 1 on the first retry, and so on. */
  readonly retryCount: number;
  /** What the attempt before this one failed with. */
  readonly lastException: unknown;
  /** The target to call, from the option `targets`. Unset without that option. */
  readonly target: Target;
}

/** The work to retry. It is called once per attempt. */
export type RetryableOperation<T, Target = RetryTarget | undefined> = (
  context: RetryContext<Target>,
) => T | PromiseLike<T>;
