import type { RetryGuard } from '../api/guard.js';
import type { RetryListener } from '../api/listener.js';
import type { RetryPolicy } from '../api/policy.js';
import { POLICY_READERS, type PolicySettings } from '../policy/policy-options.js';
import { rulesFrom, rulesOf } from '../policy/rules.js';
import type { Call, RunSettings } from './settings.js';

/** The members that every plan has a value for. */
interface Essentials extends Required<
  Pick<RunSettings, 'shouldRetry' | 'getBackOff' | 'respectRetryAfter' | 'createKey'>
> {
  /** Milliseconds, or `Infinity`. */
  readonly timeout: number;
  /** Milliseconds, or `Infinity`. */
  readonly attemptTimeout: number;
  /** The longest hint that a run with no time limit waits for. */
  readonly maxHint: number;
  readonly signals: readonly AbortSignal[];
  readonly drains: readonly AbortSignal[];
  readonly listeners: readonly RetryListener[];
  readonly guards: readonly RetryGuard[];
  /** Whether an option could stop or reject a first attempt, which rules out the fast path. */
  readonly needsFullRun: boolean;
}

type Others = Exclude<keyof RunSettings, keyof Essentials | 'signal' | 'drain'>;

/**
 * A policy and options, checked and merged ahead of the runs that share them. No member is
 * optional, so the compiler finds one that {@link extendPlan} leaves out.
 */
export type Plan = Essentials & { readonly [Name in Others]: RunSettings[Name] };

const DEFAULTS = {
  timeout: Infinity,
  attemptTimeout: Infinity,
  maxHint: 60_000,
  signals: [],
  drains: [],
  listeners: [],
  guards: [],
  needsFullRun: false,
  createKey: () => crypto.randomUUID(),
} as Partial<Plan> as Plan;

let addScopes = (plan: Plan): Plan => plan;

/** Sets how a call's plan gets the options of the scopes that the call is made in. */
export function useScopes(add: typeof addScopes): void {
  addScopes = add;
}

/** The plan of a policy, or else of a policy's options, with the options of a run. */
export function createPlan(
  settings: RunSettings & PolicySettings & { policy?: RetryPolicy | undefined },
): Plan {
  const { policy } = settings;
  const conflicting =
    policy && Object.keys(settings).find((name) => name in POLICY_READERS && name !== 'timeout');
  if (conflicting) {
    const given = conflicting === 'preset' ? 'onTransientErrors' : conflicting;
    throw new TypeError(`policy cannot be combined with ${given}. Set that in the policy`);
  }
  const rules = policy ? rulesOf(policy) : rulesFrom(settings);
  return extendPlan(extendPlan(DEFAULTS, rules), settings);
}

/** Adds options to a plan. Lists are joined, the shorter timeout wins, and others are replaced. */
export function extendPlan(plan: Plan, more: RunSettings): Plan {
  // Spelt out, since a generic copy is ten times slower and this may run on every call.
  return {
    signals: more.signal ? [...plan.signals, more.signal] : plan.signals,
    drains: more.drain ? [...plan.drains, more.drain] : plan.drains,
    listeners: more.listeners ? [...plan.listeners, ...more.listeners] : plan.listeners,
    // A guard listed twice would charge twice, or refuse the trial call it had just admitted.
    guards: more.guards ? [...new Set([...plan.guards, ...more.guards])] : plan.guards,
    timeout: Math.min(more.timeout || Infinity, plan.timeout),
    maxHint: more.timeout === Infinity ? Infinity : plan.maxHint,
    respectRetryAfter: more.respectRetryAfter ?? plan.respectRetryAfter,
    attemptTimeout: more.attemptTimeout ?? plan.attemptTimeout,
    scope: more.scope ?? plan.scope,
    key: more.key ?? plan.key,
    cost: more.cost ?? plan.cost,
    targets: more.targets ?? plan.targets,
    hedge: more.hedge ?? plan.hedge,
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
    extraIdentitiesOf: more.extraIdentitiesOf ?? plan.extraIdentitiesOf,
    whyNotRepeatable: more.whyNotRepeatable ?? plan.whyNotRepeatable,
    beforeWait: more.beforeWait ?? plan.beforeWait,
    sleep: more.sleep ?? plan.sleep,
    isDeferred: more.isDeferred ?? plan.isDeferred,
    refuseProgress: more.refuseProgress ?? plan.refuseProgress,
    createKey: more.createKey ?? plan.createKey,
    isTimedFromFirstAttempt: more.isTimedFromFirstAttempt ?? plan.isTimedFromFirstAttempt,
    isUnlimited: more.isUnlimited ?? plan.isUnlimited,
    isResumption: more.isResumption ?? plan.isResumption,
    isMethod: more.isMethod ?? plan.isMethod,
    isSingleAttempt: more.isSingleAttempt ?? plan.isSingleAttempt,
    needsFullRun:
      plan.needsFullRun ||
      Boolean(more.signal ?? more.scope ?? more.retryIfResult ?? more.failureOf) ||
      Boolean(
        more.timeout || more.attemptTimeout || more.guards?.length || more.targets || more.hedge,
      ),
  };
}

/** The plan of one call, with the signals among its arguments and the options of its scopes. */
export function planOfCall(plan: Plan, { args }: Call): Plan {
  return addScopes(args ? args.signals.reduce(withSignal, plan) : plan);
}

/** The plan with one more signal. */
export function withSignal(plan: Plan, signal: AbortSignal): Plan {
  return extendPlan(plan, { signal });
}
