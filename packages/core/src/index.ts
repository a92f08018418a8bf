/**
 * Retry policies, back-offs, the template that runs them, listeners and guards.
 * @module @retrykit/core
 */

export { BackOffExecution } from './backoff/back-off-execution.js';
export { BackOff, type DelayGenerator } from './backoff/back-off.js';
export type { ComposableBackOff } from './backoff/composable-back-off.js';
export {
  ExponentialBackOff,
  type ExponentialBackOffOptions,
} from './backoff/exponential-back-off.js';
export { FixedBackOff } from './backoff/fixed-back-off.js';
export {
  CircuitBreaker,
  CircuitOpenError,
  type CircuitBreakerOptions,
  type CircuitState,
} from './guards/circuit-breaker.js';
export {
  ConcurrencyLimiter,
  InvocationRejectedError,
  type ConcurrencyLimiterOptions,
} from './guards/concurrency-limiter.js';
export { RetryBudget, type RetryBudgetOptions } from './guards/retry-budget.js';
export { loggingListener, type RetryLogger } from './listeners/logging-listener.js';
export type { RetryPolicyOptions } from './policy/policy-options.js';
export type { RetryPolicyBuilder } from './policy/retry-policy-builder.js';
export { RetryPolicy, type BuiltRetryPolicy } from './policy/retry-policy.js';
export type { RetryableOperation, RetryContext } from './engine/attempt.js';
export {
  AttemptTimeoutError,
  RejectedResultError,
  RetryException,
  type GiveUpReason,
} from './api/errors.js';
export type { RetryGuard } from './api/guard.js';
export { addRetryListener, type RetryListener } from './api/listener.js';
export type {
  CallOptions,
  RetryOptions,
  StreamOptions,
  StreamSource,
  WrapOptions,
} from './api/options.js';
export type { RetryState } from './api/state.js';
export { RetryTemplate } from './retry-template.js';
export type { DurationInput } from './options/duration.js';
export type { ErrorMatcher } from './failures/matchers.js';
export type { NumberInput } from './options/readers.js';
