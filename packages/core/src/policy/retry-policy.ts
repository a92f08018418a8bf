import type * as api from '../api/policy.js';
import { FixedBackOff } from '../backoff/fixed-back-off.js';
import { readOptions } from '../options/read-options.js';
import { isUnset, type NumberInput } from '../options/readers.js';
import { buildPolicy, type BuiltRetryPolicy } from './build-policy.js';
import { POLICY_READERS, type RetryPolicyOptions } from './policy-options.js';
import { RetryPolicyBuilder } from './retry-policy-builder.js';

/** Says which failures deserve a retry, how long to wait and when to stop. It holds no progress. */
export interface RetryPolicy extends api.RetryPolicy {}

/**
 * The ways to make a policy.
 *
 * @example
 * ```ts
 * const policy = RetryPolicy.builder().maxRetries(4).delay('100ms').multiplier(2).build();
 * ```
 */
export const RetryPolicy = Object.freeze({
  /** Retries any error 3 times, 1 second apart: 4 attempts in all. */
  withDefaults(): BuiltRetryPolicy {
    return RetryPolicy.withMaxRetries(undefined);
  },

  /** Retries any error this many times, 1 second apart. 0 means one attempt. */
  withMaxRetries(maxRetries: NumberInput | undefined): BuiltRetryPolicy {
    const backOff = new FixedBackOff(1000, isUnset(maxRetries) ? 3 : maxRetries);
    return buildPolicy({ maxRetries: backOff.maxRetries }, backOff);
  },

  /** Starts a policy to be set up step by step. */
  builder(): RetryPolicy.Builder {
    return new RetryPolicyBuilder();
  },

  /** Makes a policy from an options object, such as one read from configuration. */
  from(options?: RetryPolicyOptions): BuiltRetryPolicy {
    return buildPolicy(readOptions('RetryPolicy', options, POLICY_READERS));
  },
});

/** Types that belong to `RetryPolicy`. */
export declare namespace RetryPolicy {
  /** What `RetryPolicy.builder()` returns. */
  export type Builder = RetryPolicyBuilder;
}
