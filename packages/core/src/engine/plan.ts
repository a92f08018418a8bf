import type { RetryPolicy } from '../policy/retry-policy.js';
import { readBound } from '../options/duration.js';
import { readFunction, strategyReader } from '../options/readers.js';
import type { RetryGuard } from '../api/guard.js';
import type { RetryListener } from '../api/listener.js';
import type { RunSettings } from '../api/options.js';

/** A policy and options, checked and merged ahead of the runs that share them. */
export interface RunPlan {
  readonly policy: RetryPolicy;
  /** Milliseconds, or `Infinity`. */
  readonly timeout: number;
  /** Milliseconds, or `Infinity`. */
  readonly attemptTimeout: number;
  /** What the caller gets when the run gives up. */
  readonly failsWith: 'exception' | 'last-error';
  readonly name: string | undefined;
  readonly signals: readonly AbortSignal[];
  readonly listeners: readonly RetryListener[];
  readonly guards: readonly RetryGuard[];
  readonly retryNested: boolean;
  readonly reuseArguments: boolean;
  readonly retryIfResult: RunSettings['retryIfResult'];
  readonly recover: RunSettings['recover'];
  readonly resume: RunSettings['resume'];
  /** Called as a wait begins. */
  readonly onWait?: () => void;
}

/** Reads a {@link RetryPolicy}. */
export const readPolicy = strategyReader<RetryPolicy>(
  'a RetryPolicy (RetryPolicy.from makes one of options)',
  'shouldRetry',
);

/** The plan of a policy with default options. */
export function createPlan(policy: RetryPolicy, failsWith: RunPlan['failsWith']): RunPlan {
  readPolicy('policy', policy);
  for (const method of ['getBackOff', 'getTimeout'] as const) {
    if (policy[method] !== undefined) readFunction(`policy.${method}`, policy[method]);
  }
  return {
    policy,
    timeout: readBound('policy.getTimeout()', policy.getTimeout?.() ?? 0) || Infinity,
    attemptTimeout: Infinity,
    failsWith,
    name: undefined,
    signals: [],
    listeners: [],
    guards: [],
    retryNested: true,
    reuseArguments: false,
    retryIfResult: undefined,
    recover: undefined,
    resume: undefined,
  };
}

/** A plan with more options. Signals, listeners and guards add up, and the others replace. */
export function extendPlan(plan: RunPlan, settings: RunSettings): RunPlan {
  const { signal, listeners, guards, ...replacements } = settings;
  return {
    ...plan,
    ...replacements,
    signals: signal ? [...plan.signals, signal] : plan.signals,
    listeners: listeners ? [...plan.listeners, ...listeners] : plan.listeners,
    // A guard listed twice would charge twice, or refuse the trial call it had just admitted.
    guards: guards ? [...new Set([...plan.guards, ...guards])] : plan.guards,
  };
}
