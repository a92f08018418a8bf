import type { ConcurrencyLimiter } from '@retrykit/core';
import type { Method } from './method.js';

/** A method under `@ConcurrencyLimit`, and the function that gives a call's limiter. */
export interface LimitedMethod {
  readonly method: Method;
  readonly limiterFor: (receiver: unknown) => ConcurrencyLimiter;
}

/** Keyed by the wrapper, so that a `@Retryable` right above can use the limiter as a guard. */
export const limitedMethods = new WeakMap<Method, LimitedMethod>();
