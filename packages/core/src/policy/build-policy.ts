// eslint-disable-next-line no-restricted-imports -- only the factories of RetryPolicy come here
import { Duration } from 'luxon';
import type { BackOff } from '../api/back-off.js';
import type { RetryPolicy } from '../api/policy.js';
import { plainPolicy } from './plain-policy.js';
import type { PolicySettings } from './policy-options.js';

/** A policy made by one of the factories, which has all three methods. */
export type BuiltRetryPolicy = Readonly<Required<Pick<RetryPolicy, keyof RetryPolicy & string>>>;

/** Makes a policy of checked options, refusing those that do not go together. */
export function buildPolicy(settings: PolicySettings, ownBackOff?: BackOff): BuiltRetryPolicy {
  const { timeout = 0 } = settings;
  const millis = timeout === Infinity ? 0 : timeout;
  return Object.freeze({
    ...plainPolicy(settings, ownBackOff),
    getTimeout: () => Duration.fromMillis(millis),
  });
}
