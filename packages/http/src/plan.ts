import {
  createPlan,
  extendPlan,
  obeyingHints,
  withoutRetries,
  withoutTargets,
  type Plan,
} from '@retrykit/core/internal';
import { createBackOff, type Delays } from './back-off.js';
import { checkBesideTemplate, type FetchOptions } from './options.js';

const MAX_DELAY = 3000;

/**
 * The plan of a fetch with these options, and with this template's plan if it has one. Under the
 * fetch's own back-off a hint may `replace` the delay, as in Restate's client. Otherwise it can only
 * `lengthen` it.
 */
export function planOf(
  options: FetchOptions,
  templatePlan: Plan | undefined,
  hints: 'replace' | 'lengthen',
): Plan {
  const { policy, preset, maxDuration, respectRetryAfter = true } = options;
  const { name, attemptTimeout, drain, listeners, guards, retryNested, key, cost } = options;
  const isReplaced =
    respectRetryAfter && hints === 'replace' && !(templatePlan ?? policy ?? preset);
  const basePlan = templatePlan
    ? besideTemplate(options, templatePlan)
    : ownPlan(options, isReplaced);
  const runOptions = { name, attemptTimeout, drain, listeners, guards, retryNested, key, cost };
  const plan = obeyingHints(extendPlan(basePlan, runOptions), respectRetryAfter && !isReplaced);
  return maxDuration === 0 ? withoutRetries(plan) : plan;
}

function besideTemplate(options: FetchOptions, plan: Plan): Plan {
  checkBesideTemplate(options);
  return extendPlan(withoutTargets(plan), { timeout: options.maxDuration });
}

function ownPlan(options: FetchOptions, takesHints: boolean): Plan {
  const { policy, preset, maxAttempts, maxDuration: timeout = 60_000 } = options;
  if (policy) return createPlan({ policy });
  const maxRetries = options.maxRetries ?? (maxAttempts && maxAttempts - 1);
  const delays = delaysOf(options);
  if (preset) return createPlan(withoutUnset({ preset, ...delays, maxRetries, timeout }));
  // Restate's `initialInterval` stays below the default cap, as it does there.
  const maxDelay = delays.maxDelay ?? Math.max(options.delay ?? 0, MAX_DELAY);
  const backOff = createBackOff({ ...delays, maxDelay }, takesHints);
  return createPlan({ backOff, maxRetries: maxRetries ?? 5, timeout });
}

function delaysOf(options: FetchOptions): Delays {
  return {
    delay: options.delay ?? options.initialInterval,
    multiplier: options.multiplier ?? options.exponentiationFactor,
    maxDelay: options.maxDelay ?? options.maxInterval,
    backOff: options.backOff,
  };
}

/** A preset fills in only what is left out. */
function withoutUnset(options: object): object {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
