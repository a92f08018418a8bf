// eslint-disable-next-line no-restricted-imports -- only the factories of RetryPolicy come here
import { Duration } from 'luxon';
import type { BackOff } from '../api/back-off.js';
import type { RetryPolicy } from '../api/policy.js';
import { describeBackOff } from '../backoff/checks.js';
import type { ErrorTest } from '../failures/matchers.js';
import type { PolicySettings } from './policy-options.js';
import { RESPECTS_RETRY_AFTER, rulesFrom } from './rules.js';

/** A policy made by one of the factories, which has all three methods. */
export type BuiltRetryPolicy = Readonly<Required<RetryPolicy>>;

/** Makes a policy of checked options, refusing those that do not go together. */
export function buildPolicy(settings: PolicySettings, ownBackOff?: BackOff): BuiltRetryPolicy {
  const rules = rulesFrom(settings);
  const backOff = ownBackOff ?? rules.getBackOff();
  const millis = rules.timeout === Infinity ? 0 : rules.timeout;
  return Object.freeze({
    shouldRetry: rules.shouldRetry,
    getBackOff: () => backOff,
    getTimeout: Object.assign(() => Duration.fromMillis(millis), { millis }),
    toString: () => describePolicy(settings, backOff),
    [RESPECTS_RETRY_AFTER]: rules.respectRetryAfter,
  });
}

function describePolicy(settings: PolicySettings, backOff: BackOff): string {
  const { includes, excludes, predicate, timeout, respectRetryAfter } = settings;
  const list = (tests: ErrorTest[] | undefined): unknown =>
    tests?.length && `[${tests.map(({ name }) => name).join(', ')}]`;
  const parts = {
    includes: list(includes),
    excludes: list(excludes),
    predicate: predicate && (predicate.name || 'a function'),
    backOff: describeBackOff(backOff),
    timeout,
    respectRetryAfter,
  };
  const given = Object.entries(parts).filter(([, value]) => value);
  return `RetryPolicy { ${given.map(([name, value]) => `${name}: ${value}`).join(', ')} }`;
}
