import type { BackOff } from '../api/back-off.js';
import type { RetryPolicy } from '../api/policy.js';
import { endingOf } from '../backoff/ending.js';
import { ExponentialBackOff } from '../backoff/exponential-back-off.js';
import { limit } from '../backoff/limit.js';
import type { ErrorTest } from '../failures/matchers.js';
import { toLine } from '../options/describe.js';
import { readBound } from '../options/duration.js';
import { propertyOf } from '../options/objects.js';
import { readFunction } from '../options/readers.js';
import { refusePromise } from '../runtime/promises.js';
import { withPreset, type PolicySettings } from './policy-options.js';

/** What a run needs of a policy, with its times in milliseconds. */
export interface Rules {
  /** Says which filter refuses to retry the error, if one does. */
  readonly findRefusal: (error: unknown) => string | undefined;
  /** Set if `includes` goes by the tables of verdicts. */
  readonly describeVerdict: ErrorTest['describeVerdict'];
  /** Whether `excludes` names the error. */
  readonly isExcluded: (error: unknown) => boolean;
  readonly getBackOff: () => BackOff;
  /** 0 if none was set. */
  readonly timeout: number;
  readonly respectRetryAfter: boolean;
  /** Unset if only the back-off knows. */
  readonly maxRetries: number | undefined;
}

/** The rules of a built-in policy, with the `shouldRetry` that was made of them. */
export interface BuiltInRules extends Rules {
  readonly policyTest: RetryPolicy['shouldRetry'];
}

/** The key of a built-in policy's rules, since the interface has no place for some of them. */
export const RULES = Symbol('rules');

const DEFAULT_MAX_RETRIES = 3;
const DELAY_OPTIONS = ['delay', 'multiplier', 'jitter', 'maxDelay'] as const;

/** The rules of checked options. Refuses those that do not go together. */
export function rulesFrom(given: PolicySettings): Rules {
  const settings = withPreset(given);
  const { includes = [], excludes = [], predicate, timeout = 0 } = settings;
  let backOff = settings.backOff && limitedBackOff(settings.backOff, settings);
  let notIncluded: string | undefined;
  const findExclusion = (error: unknown): ErrorTest | undefined =>
    excludes.find(({ matches }) => matches(error));
  return {
    isExcluded: (error) => findExclusion(error) !== undefined,
    describeVerdict: includes.find((test) => test.describeVerdict)?.describeVerdict,
    findRefusal(error) {
      const exclusion = findExclusion(error);
      if (exclusion) return `The policy’s excludes has ${namesOf([exclusion])}`;
      if (includes.length > 0 && !includes.some(({ matches }) => matches(error))) {
        return (notIncluded ??= `The policy’s includes has only ${namesOf(includes)}`);
      }
      const isAccepted = !predicate || refusePromise(predicate(error));
      return isAccepted ? undefined : 'The policy’s predicate has refused it';
    },
    // Made on demand, since most calls of `retry` never need it.
    getBackOff: () => (backOff ??= exponentialBackOff(settings)),
    timeout,
    respectRetryAfter: settings.respectRetryAfter ?? false,
    maxRetries: settings.maxRetries ?? (backOff ? undefined : DEFAULT_MAX_RETRIES),
  };
}

/** The rules of any policy. */
export function rulesOf(policy: RetryPolicy): Rules {
  for (const method of ['getBackOff', 'getTimeout'] as const) {
    if (policy[method] !== undefined) readFunction(`policy.${method}`, policy[method]);
  }
  const builtIn = propertyOf(policy, RULES) as BuiltInRules | undefined;
  const kept = builtIn?.timeout;
  const timeout = policy.getTimeout ? policy.getTimeout() : kept;
  return {
    // A copy of a built-in policy may have a test of its own.
    findRefusal:
      builtIn?.policyTest === policy.shouldRetry
        ? builtIn.findRefusal
        : (error) =>
            refusePromise(policy.shouldRetry(error))
              ? undefined
              : 'The policy’s shouldRetry has refused it',
    describeVerdict: builtIn?.describeVerdict,
    isExcluded: builtIn?.isExcluded ?? (() => false),
    getBackOff: () => policy.getBackOff?.() ?? exponentialBackOff({}),
    timeout: readBound('policy.getTimeout()', timeout ?? 0) || (kept === Infinity ? kept : 0),
    respectRetryAfter: builtIn?.respectRetryAfter ?? false,
    maxRetries: builtIn?.maxRetries,
  };
}

function namesOf(tests: readonly ErrorTest[]): string {
  return toLine(200, () => tests.map(({ name }) => name).join(', '));
}

/** The settings of the built-in back-off, with a default for those that are unset. */
export function withDefaultDelays(settings: PolicySettings): PolicySettings {
  const { maxRetries = DEFAULT_MAX_RETRIES, delay = 1000, multiplier = 1, jitter = 0 } = settings;
  return { ...settings, maxRetries, delay, multiplier, jitter };
}

function exponentialBackOff(settings: PolicySettings): BackOff {
  const {
    maxRetries,
    delay,
    multiplier,
    jitter,
    maxDelay = Infinity,
  } = withDefaultDelays(settings);
  return new ExponentialBackOff({
    initialInterval: delay,
    multiplier,
    jitter,
    maxInterval: maxDelay,
    maxRetries,
  });
}

function limitedBackOff(backOff: BackOff, settings: PolicySettings): BackOff {
  const conflicting = DELAY_OPTIONS.find((name) => settings[name] !== undefined);
  if (conflicting) {
    throw new TypeError(
      `backOff cannot be combined with ${conflicting} (given ${settings[conflicting]}): ` +
        'the back-off sets the delays',
    );
  }
  if (settings.maxRetries !== undefined) return limit(backOff, settings.maxRetries);
  if ((settings.timeout || Infinity) === Infinity && endingOf(backOff) !== 'finite') {
    throw new RangeError(
      'backOff never stops. Add limit() to it, or set timeout or maxRetries ' +
        '(Infinity, to retry forever)',
    );
  }
  return backOff;
}
