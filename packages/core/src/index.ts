/**
 * Retry policies, back-offs, the template that runs them, listeners and guards.
 * @module @retrykit/core
 */

export { BackOffExecution } from './api/back-off.js';
export type { RetryableOperation, RetryContext } from './api/context.js';
export {
  AttemptTimeoutError,
  RejectedResultError,
  RetryException,
  type GiveUpReason,
} from './api/errors.js';
export type { RetryGuard } from './api/guard.js';
export type { RetryListener } from './api/listener.js';
export type {
  CallOptions,
  HedgeSnapshot,
  RetryOptions,
  StreamOptions,
  StreamSource,
  WrapOptions,
} from './api/options.js';
export type { RetryState } from './api/state.js';
export type { RetryTarget } from './targets/target.js';
export { BackOff, type DelayGenerator } from './backoff/back-off.js';
export type { ComposableBackOff } from './backoff/composable-back-off.js';
export {
  ExponentialBackOff,
  type ExponentialBackOffOptions,
} from './backoff/exponential-back-off.js';
export { FixedBackOff } from './backoff/fixed-back-off.js';
export { BatchError } from './batch.js';
export type { ObservableLike } from './drivers/observable-source.js';
export { addRetryListener } from './engine/events/notify.js';
export { isAccountError } from './failures/account-errors.js';
export { isSafeToRepeat, isTransient } from './failures/classify.js';
export type { ErrorMatcher } from './failures/matchers.js';
export { retryAfterOf } from './failures/retry-after.js';
export type { LimiterCallOptions } from './guards/call-through.js';
export { CircuitBreaker } from './guards/circuit-breaker.js';
export {
  CircuitOpenError,
  type CircuitBreakerOptions,
  type CircuitSnapshot,
  type CircuitState,
} from './guards/circuit-types.js';
export {
  ConcurrencyLimiter,
  type ConcurrencyLimiterOptions,
  type ConcurrencyLimiterSnapshot,
} from './guards/concurrency-limiter.js';
export { perKey, perTarget, type KeyedGuard, type PerKeyOptions } from './guards/per-key.js';
export {
  RateLimiter,
  type RateLimiterOptions,
  type RateLimiterSnapshot,
} from './guards/rate-limiter.js';
export { InvocationRejectedError } from './guards/rejection.js';
export {
  RetryBudget,
  type RetryBudgetOptions,
  type RetryBudgetSnapshot,
} from './guards/retry-budget.js';
export type { RateLimitStore } from './guards/rate-limit-store.js';
export { Hedge, type HedgeOptions } from './hedging/hedge.js';
export {
  loggingListener,
  type LoggingOptions,
  type RetryLogger,
} from './listeners/logging-listener.js';
export type { DurationInput } from './options/duration.js';
export type { NumberInput } from './options/readers.js';
export type { BuiltRetryPolicy } from './policy/build-policy.js';
export { onTransientErrors } from './policy/on-transient-errors.js';
export type { RetryPolicyOptions } from './policy/policy-options.js';
export type { RetryPolicyBuilder } from './policy/retry-policy-builder.js';
export { RetryPolicy } from './policy/retry-policy.js';
export { RetryRegistry, type RetrySettings } from './registry/retry-registry.js';
export { retryBatch } from './retry-batch.js';
export { retryOperator, type RetryOperatorOptions } from './retry-operator.js';
export { RetryTemplate, type RetryTemplateOptions } from './retry-template.js';
export { retry } from './retry.js';
export { TargetPool, type TargetPoolOptions, type TargetSnapshot } from './targets/target-pool.js';
