import type { BackOff } from '../backoff/back-off.js';
import { FixedBackOff } from '../backoff/fixed-back-off.js';
import type { RetryPolicy } from './retry-policy.js';

const DEFAULT_BACK_OFF = new FixedBackOff(1000, 3);

/** The policy's back-off, or for one that has none, 3 retries 1 second apart. */
export function backOffOf(policy: RetryPolicy): BackOff {
  return policy.getBackOff?.() ?? DEFAULT_BACK_OFF;
}
