import type { BackOff } from '../api/back-off.js';
import { readBackOff } from '../backoff/checks.js';
import { readMatchers, type ErrorMatcher } from '../failures/matchers.js';
import {
  readBound,
  readDelay,
  readJitter,
  readPositiveBound,
  type DurationInput,
} from '../options/duration.js';
import type { OptionsRead } from '../options/read-options.js';
import {
  readBoolean,
  readCount,
  readFunction,
  readMultiplier,
  strategyReader,
  type NumberInput,
} from '../options/readers.js';

/** The options of `RetryPolicy.from`. `undefined`, `null` or blank text means the default. */
export interface RetryPolicyOptions {
  /** Retries after the first attempt, or `Infinity`. Default: 3, or as many as `backOff` gives. */
  maxRetries?: NumberInput | null | undefined;
  /** The first delay. Default: 1 second. */
  delay?: DurationInput | null | undefined;
  /** What each delay is multiplied by to give the next, at least 1. Default: 1. */
  multiplier?: NumberInput | null | undefined;
  /** The most that a delay changes at random: a duration that grows with it. Default: 0. */
  jitter?: DurationInput | null | undefined;
  /** The longest delay, above 0. Default: no cap. */
  maxDelay?: DurationInput | null | undefined;
  /** The time from the first attempt after which no retry starts. Default, or 0: none. */
  timeout?: DurationInput | null | undefined;
  /** Retry only the errors that match one of these. Default: all errors. */
  includes?: readonly ErrorMatcher[] | string | null | undefined;
  /** Never retry the errors that match one of these. It wins over `includes`. */
  excludes?: readonly ErrorMatcher[] | string | null | undefined;
  /** Must also agree to the retry, synchronously. It is given the thrown value itself. */
  predicate?: ((error: unknown) => boolean) | null | undefined;
  /** Any back-off, in place of `delay`, `multiplier`, `jitter` and `maxDelay`. */
  backOff?: BackOff | null | undefined;
  /**
   * Lengthens a wait to what the server asks for. A hint that does not fit the timeout, or 60
   * seconds if none is set, ends the run at once. Default: false.
   */
  respectRetryAfter?: boolean | string | null | undefined;
}

/** A set of defaults that is spread into a user's options, as `onTransientErrors` is. */
export interface Preset {
  /** The options, with a default for each that is unset. */
  fillIn(given: object): object;
}

/** How each of the {@link RetryPolicyOptions} is checked. */
export const POLICY_READERS = {
  maxRetries: readCount,
  delay: readDelay,
  multiplier: readMultiplier,
  jitter: readJitter,
  maxDelay: readPositiveBound,
  timeout: readBound,
  includes: readMatchers,
  excludes: readMatchers,
  predicate: readFunction<(error: unknown) => boolean>,
  backOff: readBackOff,
  respectRetryAfter: readBoolean,
  preset: strategyReader<Preset>('what a spread of onTransientErrors gives', 'fillIn'),
};

/** Policy options that have been checked. */
export type PolicySettings = OptionsRead<typeof POLICY_READERS>;

/** The options, with the defaults of their preset if they have one. */
export function withPreset(settings: PolicySettings): PolicySettings {
  return settings.preset?.fillIn(settings) ?? settings;
}
