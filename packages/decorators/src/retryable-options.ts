import type { RetryOptions, RetryPolicy, RetryPolicyOptions, RetryTemplate } from '@retrykit/core';
import {
  always,
  checkSync,
  createPlan,
  derivedFrom,
  extendPlan,
  planSourceOf,
  isConcurrencyLimiter,
  read,
  toOptions,
  type Plan,
  type PlanSource,
} from '@retrykit/core/internal';
import type { Method } from './method.js';

/** The options of `@Retryable` on a method of `This`: a policy's, and a template call's. */
export interface RetryableOptions<This = unknown>
  extends RetryPolicyOptions, Omit<RetryOptions, 'key' | 'cost'> {
  /** Chooses among the guards of `perKey`. A function is given the call's arguments. */
  key?: RetryOptions['key'] | ((this: This, ...args: never[]) => RetryOptions['key']);
  /** What each attempt takes from a `RateLimiter` that counts cost. May be a function too. */
  cost?: RetryOptions['cost'] | ((this: This, ...args: never[]) => RetryOptions['cost']);
  /** Any policy, in place of the policy's options. */
  policy?: RetryPolicy | undefined;
  /** True fails the attempt with `RejectedResultError`, which skips the policy's filters. */
  retryIfResult?(result: unknown): boolean;
  /** Releases a result that nobody will receive. Default: as in a template. */
  discard?(result: unknown): unknown;
  /** Gives the result of a call that ran out of retries, from its error and its arguments. */
  recover?(this: This, error: unknown, ...args: unknown[]): unknown;
  /** True: retry even if an iterator or stream in the arguments was used. Default: false. */
  reuseArguments?: boolean | undefined;
  /** On a class: the names of the methods to retry. Default: those known to be asynchronous. */
  methods?: readonly (string | symbol)[] | undefined;
  /** True for a synchronous method, whose waits then block the thread. Default: false. */
  sync?: boolean | undefined;
}

/** The options that may follow a template: all but those that its policy stands for. */
export type RetryableCallOptions<This = unknown> = Omit<
  RetryableOptions<This>,
  Exclude<keyof RetryPolicyOptions, 'timeout'> | 'policy'
>;

/** What `@Retryable` takes: options, a policy or a template, or a function of the instance that gives one. */
export type DeclaredOptions<This = unknown> =
  | RetryableOptions<This>
  | RetryPolicy
  | RetryTemplate
  | ((self: This) => RetryableOptions<This> | RetryPolicy | RetryTemplate | undefined);

/** Options that have been checked, with their policy built. */
export interface RetrySetup {
  readonly getPlan: PlanSource;
  readonly sync: boolean;
  readonly hasRetryIfResult: boolean;
  readonly recover: Method | undefined;
  readonly keyOf: Method | undefined;
  readonly costOf: Method | undefined;
}

/** Whether the decorator is on a method or on its class. */
export type Level = 'method' | 'class';

const ONLY_AFTER_TEMPLATE =
  'it takes one argument, unless that is a template. Write @Retryable({ policy, … })';

const OWN_READERS = {
  recover: read.callback<Method>,
  key: read.orFunction<string, Method>(read.key),
  cost: read.orFunction<number, Method>(read.coreOptions.cost),
  methods: refuseMethods,
  sync: read.boolean,
};
const READERS = { ...read.coreOptions, ...OWN_READERS };
const CALL_READERS = { ...read.runOptions, ...OWN_READERS };

/** Checks what was declared, and the options that follow a template. */
export function createSetup(declared: unknown, more: unknown, level: Level): RetrySetup {
  // A mistyped key of the app's settings gives this, and the default retries every error.
  if (declared === undefined || declared === null) {
    throw new TypeError(
      `its options are ${declared}. Check their name, or give {} for the defaults`,
    );
  }
  if (typeof declared === 'string') {
    throw new TypeError('it takes no name. Pass the template that a RetryRegistry’s get() gives');
  }
  const template = planSourceOf(declared);
  if (!template && more !== undefined) throw new TypeError(ONLY_AFTER_TEMPLATE);
  const {
    sync = false,
    recover,
    key,
    cost,
    ...rest
  } = template
    ? read.options('after a template, it', more, CALL_READERS)
    : read.options('it', toOptions(declared), READERS);
  if (sync && level === 'class') {
    throw new TypeError('a class covers async methods only. Put sync: true on the method');
  }
  const settings = {
    ...rest,
    key: typeof key === 'function' ? undefined : key,
    cost: typeof cost === 'function' ? undefined : cost,
  };
  const adapt = (plan: Plan): Plan => {
    if (sync) checkSync(plan);
    return level === 'class' ? forClass(plan) : plan;
  };
  return {
    getPlan: template
      ? derivedFrom(template, (plan) => adapt(extendPlan(plan, settings)))
      : always(adapt(createPlan(settings))),
    sync,
    hasRetryIfResult: 'retryIfResult' in settings,
    recover,
    keyOf: typeof key === 'function' ? key : undefined,
    costOf: typeof cost === 'function' ? cost : undefined,
  };
}

function forClass(plan: Plan): Plan {
  if (plan.guards.some(isConcurrencyLimiter)) {
    throw new TypeError(
      'methods that call each other would deadlock on a ConcurrencyLimiter. Put it on each method',
    );
  }
  // A class's methods call each other through their wrappers, which would multiply the attempts.
  return extendPlan(plan, { retryNested: plan.retryNested ?? false });
}

function refuseMethods(): never {
  throw new TypeError('methods belongs on a class, in an object of options and not in a function');
}
