import type { RetryOptions, RetryPolicy, RetryPolicyOptions } from '@retrykit/core';
import {
  checkSync,
  createPlan,
  isConcurrencyLimiter,
  read,
  toOptions,
  type Plan,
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

/** What `@Retryable` takes: options or a policy, or a function of the instance that gives one. */
export type DeclaredOptions<This = unknown> =
  | RetryableOptions<This>
  | RetryPolicy
  | ((self: This) => RetryableOptions<This> | RetryPolicy | undefined);

/** Options that have been checked, with their policy built. */
export interface RetrySetup {
  readonly plan: Plan;
  readonly name: string | undefined;
  readonly sync: boolean;
  readonly hasRetryIfResult: boolean;
  readonly recover: Method | undefined;
  readonly keyOf: Method | undefined;
  readonly costOf: Method | undefined;
}

const READERS = {
  ...read.coreOptions,
  recover: read.callback<Method>,
  key: read.orFunction<string, Method>(read.key),
  cost: read.orFunction<number, Method>(read.coreOptions.cost),
  methods: refuseMethods,
  sync: read.boolean,
};

/** Checks the options and builds their policy. */
export function createSetup(options: unknown, level: 'method' | 'class'): RetrySetup {
  const {
    sync = false,
    recover,
    key,
    cost,
    ...settings
  } = read.options('it', toOptions(options), READERS);
  if (sync && level === 'class') {
    throw new TypeError('a class covers async methods only. Put sync: true on the method');
  }
  if (level === 'class' && settings.guards?.some(isConcurrencyLimiter)) {
    throw new TypeError(
      'methods that call each other would deadlock on a ConcurrencyLimiter. Put it on each method',
    );
  }
  const plan = createPlan({
    // A class's methods call each other through their wrappers, which would multiply the attempts.
    retryNested: level === 'class' ? false : undefined,
    ...settings,
    key: typeof key === 'function' ? undefined : key,
    cost: typeof cost === 'function' ? undefined : cost,
  });
  if (sync) checkSync(plan);
  return {
    plan,
    name: settings.name,
    sync,
    hasRetryIfResult: 'retryIfResult' in settings,
    recover,
    keyOf: typeof key === 'function' ? key : undefined,
    costOf: typeof cost === 'function' ? cost : undefined,
  };
}

function refuseMethods(): never {
  throw new TypeError('methods belongs on a class, in an object of options and not in a function');
}
