import type { IS_PRESET } from '../api/policy.js';
import { isTransient } from '../failures/classify.js';
import { readMatcher, type ErrorMatcher } from '../failures/matchers.js';
import type { PolicySettings, Preset, RetryPolicyOptions } from './policy-options.js';

const DEFAULTS = {
  includes: Object.freeze([isTransient]),
  maxRetries: 3,
  delay: 200,
  multiplier: 2,
  jitter: 100,
  maxDelay: 10_000,
  respectRetryAfter: true,
};

const preset: Preset = Object.freeze({
  fillIn(given: PolicySettings): PolicySettings {
    const delay = given.delay ?? DEFAULTS.delay;
    const waits = {
      maxRetries: DEFAULTS.maxRetries,
      delay,
      multiplier: DEFAULTS.multiplier,
      jitter: Math.floor(delay / 2),
      maxDelay: Math.max(delay, DEFAULTS.maxDelay),
    };
    return {
      respectRetryAfter: DEFAULTS.respectRetryAfter,
      ...(given.backOff ? {} : waits),
      ...given,
      includes: given.includes?.length
        ? given.includes
        : [{ ...readMatcher('includes', isTransient), name: 'isTransient' }],
    };
  },
});

/**
 * Defaults for an operation that is safe to repeat: 3 retries of what {@link isTransient} accepts,
 * from 200 ms and doubling up to 10 s, with jitter, and never before the server asks. Spread it
 * beside your own options. Those win, and any that is unset falls back to these.
 *
 * @example
 * ```ts
 * await retry(() => loadUser('42'), { ...onTransientErrors, maxRetries: 5 });
 * ```
 */
export const onTransientErrors: Readonly<Omit<RetryPolicyOptions, 'includes'>> & {
  /** `[isTransient]` */
  readonly includes: readonly ErrorMatcher[];
  /** @hidden */
  readonly [IS_PRESET]?: true;
} = /* @__PURE__ */ withHiddenDefaults();

/** Only `preset` is enumerable, so that a spread keeps the user's options and ours apart. */
function withHiddenDefaults(): typeof DEFAULTS {
  const options = { preset };
  for (const [name, value] of Object.entries(DEFAULTS)) {
    Object.defineProperty(options, name, { value });
  }
  return Object.freeze(options) as typeof options & typeof DEFAULTS;
}
