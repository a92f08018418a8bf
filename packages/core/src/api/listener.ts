import type { RetryException } from './errors.js';
import type { RetryState } from './state.js';

/**
 * Is told what happens in a run. Only `beforeRetry` can affect it: what any other method throws
 * or rejects with goes to `console.error` and changes nothing.
 */
export interface RetryListener {
  /** A retry is decided, and a wait of `delay` milliseconds is about to begin. */
  onBackOff?(state: RetryState, delay: number): unknown;
  /** The wait is over. A returned promise is awaited, and a throw ends the run with that error. */
  beforeRetry?(state: RetryState): unknown;
  /** A hedge has started beside a slow attempt. */
  onHedge?(state: RetryState): unknown;
  /** A retry succeeded. Not called for the first attempt. */
  onRetrySuccess?(state: RetryState, result: unknown): unknown;
  /** A retry failed. Not called for the first attempt. */
  onRetryFailure?(state: RetryState, error: unknown): unknown;
  /** An attempt, the first included, succeeded or failed. Follows the two methods above. */
  onRetryableExecution?(state: RetryState): unknown;
  /** A stream or Observable has ended with no failure, or its reader has left. */
  onStreamEnd?(state: RetryState): unknown;
  /** The run gave up because of the policy's timeout. */
  onRetryPolicyTimeout?(state: RetryState, exception: RetryException): unknown;
  /** The run was aborted. */
  onRetryPolicyInterruption?(state: RetryState, exception: RetryException): unknown;
  /** The run failed for any other reason. */
  onRetryPolicyExhaustion?(state: RetryState, exception: RetryException): unknown;
}
