import type { BackOff } from '../api/back-off.js';
import type { ErrorMatcher } from '../failures/matchers.js';
import type { DurationInput } from '../options/duration.js';
import { isUnset, type NumberInput } from '../options/readers.js';
import { refusePromise } from '../runtime/promises.js';
import { buildPolicy, type BuiltRetryPolicy } from './build-policy.js';
import { POLICY_READERS, type PolicySettings } from './policy-options.js';

/**
 * Sets up a policy step by step. Each step checks its value at once, and `undefined` or blank text
 * means the default. Steps taken after `build()` do not change the policy it returned.
 */
export class RetryPolicyBuilder {
  #settings: PolicySettings = {};

  /** Retries after the first attempt, or `Infinity`. Default: 3, or as many as `backOff` gives. */
  maxRetries(count: NumberInput | undefined): this {
    return this.#set('maxRetries', count);
  }

  /** The first delay. Default: 1 second. */
  delay(duration: DurationInput | undefined): this {
    return this.#set('delay', duration);
  }

  /** What each delay is multiplied by to give the next, at least 1. Default: 1. */
  multiplier(factor: NumberInput | undefined): this {
    return this.#set('multiplier', factor);
  }

  /** The most that a delay changes at random: a duration that grows with it. Default: 0. */
  jitter(duration: DurationInput | undefined): this {
    return this.#set('jitter', duration);
  }

  /** The longest delay, above 0. Default: no cap. */
  maxDelay(duration: DurationInput | undefined): this {
    return this.#set('maxDelay', duration);
  }

  /** The time from the first attempt after which no retry starts. Default, or 0: none. */
  timeout(duration: DurationInput | undefined): this {
    return this.#set('timeout', duration);
  }

  /** Any back-off, in place of `delay`, `multiplier`, `jitter` and `maxDelay`. */
  backOff(backOff: BackOff | undefined): this {
    return this.#set('backOff', backOff);
  }

  /** Lengthens a wait to what the server asks for, within the timeout. Default: it does not. */
  respectRetryAfter(respect: boolean = true): this {
    return this.#set('respectRetryAfter', respect);
  }

  /** Adds to the errors that are retried. With none given, all are. */
  includes(...matchers: ErrorMatcher[]): this {
    return this.#add('includes', matchers);
  }

  /** Adds to the errors that are never retried. It wins over `includes`. */
  excludes(...matchers: ErrorMatcher[]): this {
    return this.#add('excludes', matchers);
  }

  /** Adds a synchronous test of the thrown value. All such tests must agree to a retry. */
  predicate(test: ((error: unknown) => boolean) | undefined): this {
    if (isUnset(test)) return this;
    const earlier = this.#settings.predicate;
    const added = POLICY_READERS.predicate('predicate', test);
    return this.#set(
      'predicate',
      earlier ? (error: unknown) => refusePromise(earlier(error)) && added(error) : added,
    );
  }

  /** Makes the policy. Throws if options conflict, or if nothing limits an endless back-off. */
  build(): BuiltRetryPolicy {
    return buildPolicy(this.#settings);
  }

  #add(name: 'includes' | 'excludes', matchers: readonly ErrorMatcher[]): this {
    const all = [...(this.#settings[name] ?? []), ...POLICY_READERS[name](name, matchers)];
    this.#settings = { ...this.#settings, [name]: all };
    return this;
  }

  #set(name: keyof PolicySettings, value: unknown): this {
    const read = isUnset(value) ? undefined : POLICY_READERS[name](name, value);
    this.#settings = { ...this.#settings, [name]: read };
    return this;
  }
}
