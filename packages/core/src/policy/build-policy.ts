import { Duration } from 'luxon';
import { BackOff } from '../backoff/back-off.js';
import { ExponentialBackOff } from '../backoff/exponential-back-off.js';
import { tailOf } from '../backoff/tail.js';
import { matchesAny } from '../failures/matchers.js';
import { refusePromise } from '../runtime/promises.js';
import type { PolicySettings } from './policy-options.js';
import type { BuiltRetryPolicy } from './retry-policy.js';

const DELAY_OPTIONS = ['delay', 'multiplier', 'jitter', 'maxDelay'] as const;

/** Makes a policy of checked options, refusing those that do not go together. */
export function buildPolicy(settings: PolicySettings): BuiltRetryPolicy {
  const { includes = [], excludes = [], predicate } = settings;
  const timeout = settings.timeout === Infinity ? 0 : (settings.timeout ?? 0);
  const backOff = settings.backOff
    ? limitedBackOff(settings.backOff, settings, timeout)
    : exponentialBackOff(settings);
  return Object.freeze({
    shouldRetry: (error: unknown) =>
      !matchesAny(excludes, error) &&
      (includes.length === 0 || matchesAny(includes, error)) &&
      (!predicate || Boolean(refusePromise(predicate(error)))),
    getBackOff: () => backOff,
    getTimeout: () => Duration.fromMillis(timeout),
  });
}

function exponentialBackOff(settings: PolicySettings): BackOff {
  const { maxRetries = 3, delay = 1000, multiplier = 1, jitter, maxDelay = Infinity } = settings;
  return new ExponentialBackOff({
    initialInterval: delay,
    multiplier,
    jitter,
    maxInterval: maxDelay,
    maxRetries,
  });
}

function limitedBackOff(backOff: BackOff, settings: PolicySettings, timeout: number): BackOff {
  const rival = DELAY_OPTIONS.find((name) => settings[name] !== undefined);
  if (rival) {
    throw new TypeError(
      `backOff cannot be combined with ${rival} (given ${settings[rival]}): ` +
        'the back-off sets the delays',
    );
  }
  if (settings.maxRetries !== undefined) return BackOff.from(backOff).limit(settings.maxRetries);
  if (timeout === 0 && tailOf(backOff) !== 'stops') {
    throw new RangeError(
      'backOff never stops. Add limit() to it, or set timeout or maxRetries ' +
        '(Infinity, to retry forever)',
    );
  }
  return backOff;
}
