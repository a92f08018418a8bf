import type { RetryGuard } from '../api/guard.js';
import type { RetryListener } from '../api/listener.js';
import type { RetryPolicy } from '../api/policy.js';
import { POLICY_READERS, type PolicySettings } from '../policy/policy-options.js';
import { rulesFrom, rulesOf, type Rules } from '../policy/rules.js';
import { signalsIn } from './argument-signals.js';
import { hasListeners } from './notify.js';
import type { RunSettings } from './settings.js';

type ListOption = 'signal' | 'drain' | 'listeners' | 'guards';

/** A policy and options, checked and merged ahead of the runs that share them. */
export interface Plan extends Rules, Omit<RunSettings, keyof Rules | ListOption> {
  /** Milliseconds, or `Infinity`. */
  readonly attemptTimeout: number;
  readonly signals: readonly AbortSignal[];
  readonly drains: readonly AbortSignal[];
  readonly listeners: readonly RetryListener[];
  readonly guards: readonly RetryGuard[];
  readonly createKey: () => string;
}

const DEFAULTS = {
  attemptTimeout: Infinity,
  signals: [],
  drains: [],
  listeners: [],
  guards: [],
  retryNested: true,
  createKey: () => crypto.randomUUID(),
};

/** The plan of a policy, or else of a policy's options, with the options of a run. */
export function createPlan(
  settings: RunSettings & PolicySettings & { policy?: RetryPolicy | undefined },
): Plan {
  const { policy } = settings;
  const rival =
    policy && Object.keys(settings).find((name) => name in POLICY_READERS && name !== 'timeout');
  if (rival) throw new TypeError(`policy cannot be combined with ${rival}. Set that in the policy`);
  return extendPlan({ ...DEFAULTS, ...(policy ? rulesOf(policy) : rulesFrom(settings)) }, settings);
}

/** A plan with more options. Lists add up, the earlier timeout holds, and the others replace. */
export function extendPlan(plan: Plan, more: RunSettings, signals = plan.signals): Plan {
  // Spelling each member out is several times quicker than spreading, and calls do this.
  return {
    signals: more.signal ? withSignal(signals, more.signal) : signals,
    drains: more.drain ? withSignal(plan.drains, more.drain) : plan.drains,
    listeners: more.listeners ? [...plan.listeners, ...more.listeners] : plan.listeners,
    // A guard listed twice would charge twice, or refuse the trial call it had just admitted.
    guards: more.guards ? [...new Set([...plan.guards, ...more.guards])] : plan.guards,
    timeout: Math.min(more.timeout || Infinity, plan.timeout),
    respectRetryAfter: plan.respectRetryAfter,
    attemptTimeout: more.attemptTimeout ?? plan.attemptTimeout,
    name: more.name ?? plan.name,
    retryNested: more.retryNested ?? plan.retryNested,
    reuseArguments: more.reuseArguments ?? plan.reuseArguments,
    retryIfResult: more.retryIfResult ?? plan.retryIfResult,
    discard: more.discard ?? plan.discard,
    recover: more.recover ?? plan.recover,
    failsWith: more.failsWith ?? plan.failsWith,
    shouldRetry: more.shouldRetry ?? plan.shouldRetry,
    getBackOff: more.getBackOff ?? plan.getBackOff,
    failureOf: more.failureOf ?? plan.failureOf,
    findObstacle: more.findObstacle ?? plan.findObstacle,
    beforeWait: more.beforeWait ?? plan.beforeWait,
    createKey: more.createKey ?? plan.createKey,
    reportsEveryGiveUp: more.reportsEveryGiveUp ?? plan.reportsEveryGiveUp,
  };
}

/** The plan of one call, which the signals among its arguments also cancel. */
export function planOfCall(plan: Plan, args: readonly unknown[] | undefined): Plan {
  const signals = args && signalsIn(args);
  return signals?.length ? extendPlan(plan, {}, [...plan.signals, ...signals]) : plan;
}

/** Whether anybody or anything could see or stop a first attempt that succeeds. */
export function isWatched(plan: Plan): boolean {
  return (
    plan.timeout !== Infinity ||
    plan.attemptTimeout !== Infinity ||
    plan.signals.length > 0 ||
    plan.guards.length > 0 ||
    (plan.retryIfResult ?? plan.failureOf) !== undefined ||
    hasListeners(plan.listeners)
  );
}

function withSignal(signals: readonly AbortSignal[], signal: AbortSignal): AbortSignal[] {
  return signals.length === 0 ? [signal] : [...signals, signal];
}
