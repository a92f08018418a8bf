import type { ConcurrencyLimiter } from '@retrykit/core';
import type { Method } from './method.js';

/** A method under `@ConcurrencyLimit`, and the way to get a call's limiter. */
export interface LimitedMethod {
  readonly method: Method;
  readonly limiterFor: (receiver: unknown) => ConcurrencyLimiter;
}

/** By its wrapper, so that a `@Retryable` right above can use the limiter as a guard instead. */
export const limitedMethods = new WeakMap<Method, LimitedMethod>();
