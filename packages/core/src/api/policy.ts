import type { Duration } from 'luxon';
import type { BackOff } from './back-off.js';

/** Exists only for the compiler, on `onTransientErrors`, so that no spread of it is a policy. */
export declare const IS_PRESET: unique symbol;

/** Says which failures deserve a retry, how long to wait and when to stop. It holds no progress. */
export interface RetryPolicy {
  /** Whether this failure may be retried. It must answer synchronously. */
  shouldRetry(error: unknown): boolean;
  /** The delays between attempts. Left out: 1 second each, for 3 retries. */
  getBackOff?(): BackOff;
  /**
   * The time, from the start of the first attempt, after which no retry starts. It never
   * interrupts an attempt. Read once per template. Left out or zero: no timeout.
   */
  getTimeout?(): Duration;
  /** @hidden */
  readonly [IS_PRESET]?: undefined;
}
