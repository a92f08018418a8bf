/**
 * `@Retryable` and `@ConcurrencyLimit`, for standard decorators and `experimentalDecorators`.
 * @module @retrykit/decorators
 */

export { ConcurrencyLimit } from './concurrency-limit.js';
export { currentAttempt } from './current-attempt.js';
export type { DecoratorOfMethods } from './decorator-types.js';
export { getRetryableMetadata } from './metadata.js';
export type { RetryDecorator } from './retry-decorator.js';
export type {
  DeclaredOptions,
  RetryableCallOptions,
  RetryableOptions,
} from './retryable-options.js';
export { Retryable } from './retryable.js';
