import type { RetryGuard } from '../api/guard.js';
import type { RetryListener } from '../api/listener.js';
import type { RetryPolicy } from '../api/policy.js';
import { POLICY_READERS, type PolicySettings } from '../policy/policy-options.js';
import { rulesFrom, rulesOf, type Rules } from '../policy/rules.js';
import { ambientLink } from './ambient.js';
import { Link } from './link.js';
import type { Arguments, RunSettings } from './settings.js';
import { checkSync } from './sync-checks.js';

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
  /** Whether anything in it could see or stop a first attempt that succeeds. */
  readonly isWatched: boolean;
}

const NONE: readonly never[] = [];
const createKey = (): string => crypto.randomUUID();

/** The plan of a policy, or else of a policy's options, with the options of a run. */
export function createPlan(
  settings: RunSettings & PolicySettings & { policy?: RetryPolicy | undefined; sync?: boolean },
): Plan {
  const { policy } = settings;
  const rival =
    policy && Object.keys(settings).find((name) => name in POLICY_READERS && name !== 'timeout');
  if (rival) throw new TypeError(`policy cannot be combined with ${rival}. Set that in the policy`);
  const plan = extendPlan(planOf(policy ? rulesOf(policy) : rulesFrom(settings)), settings);
  if (settings.sync) checkSync(plan);
  return plan;
}

/** A plan with more options. Lists add up, the earlier timeout holds, and the others replace. */
export function extendPlan(plan: Plan, more: RunSettings, signals = plan.signals): Plan {
  // Spelling each member out is several times quicker than spreading, and calls do this.
  const extended = {
    signals: more.signal ? withSignal(signals, more.signal) : signals,
    drains: more.drain ? withSignal(plan.drains, more.drain) : plan.drains,
    listeners: more.listeners ? [...plan.listeners, ...more.listeners] : plan.listeners,
    // A guard listed twice would charge twice, or refuse the trial call it had just admitted.
    guards: more.guards ? [...new Set([...plan.guards, ...more.guards])] : plan.guards,
    timeout: Math.min(more.timeout || Infinity, plan.timeout),
    respectRetryAfter: plan.respectRetryAfter,
    attemptTimeout: more.attemptTimeout ?? plan.attemptTimeout,
    ambient: more.ambient ?? plan.ambient,
    key: more.key ?? plan.key,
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
    isDeferred: more.isDeferred ?? plan.isDeferred,
    createKey: more.createKey ?? plan.createKey,
    reportsEveryGiveUp: more.reportsEveryGiveUp ?? plan.reportsEveryGiveUp,
    isWatched: false,
  };
  extended.isWatched = isWatched(extended);
  return extended;
}

/** The plan of one call, with the signals among its arguments and the options of its scopes. */
export function planOfCall(plan: Plan, args: Arguments | undefined): Plan {
  const signals = args?.signals;
  const own = signals?.length ? withSignals(plan, signals) : plan;
  const ambient = ambientLink();
  return ambient ? withScopes(own, ambient) : own;
}

function planOf({ shouldRetry, getBackOff, timeout, respectRetryAfter }: Rules): Plan {
  // As in `extendPlan`, a spread would be most of the cost of `retry`.
  return {
    shouldRetry,
    getBackOff,
    timeout,
    respectRetryAfter,
    attemptTimeout: Infinity,
    signals: NONE,
    drains: NONE,
    listeners: NONE,
    guards: NONE,
    createKey,
    isWatched: false,
  };
}

function withSignals(plan: Plan, signals: readonly AbortSignal[]): Plan {
  return extendPlan(plan, {}, [...plan.signals, ...signals]);
}

function withScopes(basePlan: Plan, ambient: Link): Plan {
  let plan = basePlan;
  for (const { settings } of Link.openAround([ambient])) {
    if (!settings) continue;
    // A spread would give each call's options a shape of their own, at several times the cost.
    const { signal, drain, listeners } = settings;
    const retryNested = plan.retryNested ?? settings.retryNested;
    plan = extendPlan(plan, { signal, drain, listeners, retryNested, ambient });
  }
  return plan.ambient ? plan : extendPlan(plan, { ambient });
}

function isWatched(plan: Plan): boolean {
  return (
    plan.timeout !== Infinity ||
    plan.attemptTimeout !== Infinity ||
    plan.signals.length > 0 ||
    plan.ambient !== undefined ||
    plan.guards.length > 0 ||
    (plan.retryIfResult ?? plan.failureOf) !== undefined ||
    plan.listeners.length > 0
  );
}

function withSignal(signals: readonly AbortSignal[], signal: AbortSignal): AbortSignal[] {
  return signals.length === 0 ? [signal] : [...signals, signal];
}
