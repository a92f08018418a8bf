import { isTransient } from '../failures/classify.js';
import type { ErrorMatcher } from '../failures/matchers.js';
import type { RetryPolicyOptions } from './policy-options.js';

/**
 * Options for an operation that is safe to repeat: 3 retries of what {@link isTransient} accepts,
 * from 200 ms and doubling, with jitter, capped at 10 s, within 60 s, and never before the server
 * asks. Spread it to change some.
 */
export const onTransientErrors: Readonly<Omit<RetryPolicyOptions, 'includes'>> & {
  /** `[isTransient]` */
  readonly includes: readonly ErrorMatcher[];
} = Object.freeze({
  includes: Object.freeze([isTransient]),
  maxRetries: 3,
  delay: 200,
  multiplier: 2,
  jitter: 100,
  maxDelay: 10_000,
  timeout: 60_000,
  respectRetryAfter: true,
});
