// eslint-disable-next-line no-restricted-imports -- only the factories of RetryPolicy come here
import { Duration } from 'luxon';
import type { RetryPolicy } from '../api/policy.js';
import type { PolicySettings } from './policy-options.js';
import { RESPECTS_RETRY_AFTER, rulesFrom } from './rules.js';

/** A policy made by one of the factories, which has all three methods. */
export type BuiltRetryPolicy = Readonly<Required<RetryPolicy>>;

/** Makes a policy of checked options, refusing those that do not go together. */
export function buildPolicy(settings: PolicySettings): BuiltRetryPolicy {
  const { shouldRetry, getBackOff, timeout, respectRetryAfter } = rulesFrom(settings);
  const millis = timeout === Infinity ? 0 : timeout;
  const getTimeout = Object.assign(() => Duration.fromMillis(millis), { millis });
  return Object.freeze({
    shouldRetry,
    getBackOff,
    getTimeout,
    [RESPECTS_RETRY_AFTER]: respectRetryAfter,
  });
}
