import type { RetryGuard } from '../../api/guard.js';
import type { RetryListener } from '../../api/listener.js';
import type { RetryPolicy } from '../../api/policy.js';
import type { ScopedCall } from '../../nesting/surroundings.js';
import { POLICY_READERS, type PolicySettings } from '../../policy/policy-options.js';
import { rulesFrom, rulesOf, type Rules } from '../../policy/rules.js';
import { listenerFor } from '../events/on-retry.js';
import type { Sleeper } from '../steps/sleep-step.js';
import type { WorkDescription } from '../work.js';
import type { Option } from './option.js';
import { WRAP_OPTIONS, type RunSettings } from './options.js';

/** A policy and options, checked and merged ahead of the runs that share them. */
export interface Plan extends Readonly<Omit<RunSettings, 'signal' | 'drain' | 'onRetry'>> {
  readonly rules: Rules;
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
  /** Where the call is made, if that is in a scope. */
  readonly scope: ScopedCall | undefined;
  /** Set by a scope whose shutdown may end a wait. */
  readonly sleep: Sleeper | undefined;
  /** The most retries that the call's scopes allow, or `Infinity`. */
  readonly retryCap: number;
  /** Whether one of its options rules out the fast path. */
  readonly needsFullRun: boolean;
}

const OPTIONS = new Map<string, Option<unknown>>(Object.entries(WRAP_OPTIONS));

const DEFAULTS: Omit<Plan, 'rules'> = {
  timeout: Infinity,
  attemptTimeout: Infinity,
  maxHint: 60_000,
  signals: [],
  drains: [],
  listeners: [],
  guards: [],
  scope: undefined,
  sleep: undefined,
  retryCap: Infinity,
  needsFullRun: false,
};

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
  const plan = { rules, ...DEFAULTS };
  return addOptions(policy ? addOptions(plan, { timeout: rules.timeout }) : plan, settings);
}

/** A plan with more options, each merged as it declares. */
export function extendPlan(plan: Plan, more: RunSettings): Plan {
  return addOptions({ ...plan }, more);
}

/** The plan, whose waits a server's hint lengthens or not, whatever its policy says. */
export function obeyingHints(plan: Plan, respectRetryAfter: boolean): Plan {
  return { ...plan, rules: { ...plan.rules, respectRetryAfter } };
}

/** The plan with one attempt in place of its policy. */
export function withoutRetries(plan: Plan): Plan {
  return { ...plan, rules: rulesFrom({ maxRetries: 0 }) };
}

/** The plan for a front end that decides for each call whether it goes to the targets. */
export function withoutTargets(plan: Plan): Plan {
  return { ...plan, targets: undefined };
}

/** The plan of a call that is made at this position in a scope. */
export function withScope(plan: Plan, scoped: Pick<Plan, 'scope' | 'sleep' | 'retryCap'>): Plan {
  return { ...plan, ...scoped, needsFullRun: true };
}

/** The plan of one call, with the signals among its arguments and the options of its scopes. */
export function planOfCall(plan: Plan, { args }: WorkDescription): Plan {
  return addScopes(args ? args.signals.reduce(withSignal, plan) : plan);
}

/** The plan with one more signal. */
export function withSignal(plan: Plan, signal: AbortSignal): Plan {
  return extendPlan(plan, { signal });
}

function addOptions(plan: Plan, more: RunSettings): Plan {
  const draft = plan as unknown as Record<string, unknown>;
  for (const name in more) {
    const [option, value] = [OPTIONS.get(name), more[name as keyof RunSettings]];
    if (!option || value === undefined) continue;
    if (option.needsFullRun && value) draft.needsFullRun = true;
    // Every signal, drain and `onRetry` applies, so the plan keeps lists of them.
    if (name === 'signal') draft.signals = [...plan.signals, value];
    else if (name === 'drain') draft.drains = [...plan.drains, value];
    else if (name === 'onRetry') draft.listeners = [...plan.listeners, listenerFor(more.onRetry!)];
    else draft[name] = option.merge ? option.merge(draft[name], value) : value;
  }
  if (more.timeout === Infinity) draft.maxHint = Infinity;
  return plan;
}
