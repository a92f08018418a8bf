import type { BackOff } from '../api/back-off.js';
import type { RetryPolicy } from '../api/policy.js';
import { describeBackOff } from '../backoff/checks.js';
import type { ErrorTest } from '../failures/matchers.js';
import { withPreset, type PolicySettings } from './policy-options.js';
import { RULES, rulesFrom, type BuiltInRules } from './rules.js';

/** A policy of checked options, without the `getTimeout` that would need luxon. */
export function plainPolicy(
  settings: PolicySettings,
  ownBackOff?: BackOff,
): Readonly<Required<Pick<RetryPolicy, 'shouldRetry' | 'getBackOff'>>> {
  const rules = rulesFrom(settings);
  const backOff = ownBackOff ?? rules.getBackOff();
  const shouldRetry = (error: unknown): boolean => rules.findRefusal(error) === undefined;
  const toString = (): string => describePolicy(withPreset(settings), backOff);
  return Object.freeze({
    shouldRetry,
    getBackOff: () => backOff,
    toString,
    // As JSON it would otherwise be `{}`, which reads back as the default policy.
    toJSON: toString,
    [RULES]: { ...rules, policyTest: shouldRetry } satisfies BuiltInRules,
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
