import type { RetryOptions, RetryPolicy, RetryPolicyOptions } from '@retrykit/core';
import {
  buildPolicy,
  checkSyncPlan,
  createPlan,
  extendPlan,
  POLICY_READERS,
  readBoolean,
  readFunction,
  readOptions,
  readPolicy,
  WRAP_READERS,
  type RunPlan,
} from '@retrykit/core/internal';
import type { Method } from './method.js';

/** The options of `@Retryable` on a method of `This`: a policy's, and a template call's. */
export interface RetryableOptions<This = unknown> extends RetryPolicyOptions, RetryOptions {
  /** Any policy, in place of the policy's options. */
  policy?: RetryPolicy | undefined;
  /** True fails the attempt with `RejectedResultError`, which the policy's filters never block. */
  retryIfResult?(result: unknown): boolean;
  /** Gives the result of a call that ran out of retries, from the error and the call's arguments. */
  recover?(this: This, error: unknown, ...args: unknown[]): unknown;
  /** True: retry even a call that has used an iterator or stream in its arguments. Default: false. */
  reuseArguments?: boolean | undefined;
  /** True for a synchronous method, whose waits then block the thread. Default: false. */
  sync?: boolean | undefined;
}

/** What `@Retryable` is given: options, or a function that reads them from the instance. */
export type DeclaredOptions<This = unknown> =
  RetryableOptions<This> | ((self: This) => RetryableOptions<This> | undefined);

/** Options that have been checked, with their policy built. */
export interface RetrySetup {
  readonly plan: RunPlan;
  readonly sync: boolean;
  readonly recover: Method | undefined;
}

const READERS = {
  ...POLICY_READERS,
  ...WRAP_READERS,
  policy: readPolicy,
  recover: readFunction<Method>,
  sync: readBoolean,
};

/** Checks the options and builds their policy. */
export function createSetup(options: unknown, level: 'method' | 'class'): RetrySetup {
  const { policy, sync = false, recover, ...rest } = readOptions('it', options, READERS);
  const entries = Object.entries(rest);
  const ofPolicy = entries.filter(([name]) => name in POLICY_READERS);
  const ofRun = entries.filter(([name]) => !(name in POLICY_READERS));
  if (policy && ofPolicy[0]) {
    throw new TypeError(`policy cannot be combined with ${ofPolicy[0][0]}. Set that in the policy`);
  }
  if (sync && level === 'class') {
    throw new TypeError('a class covers async methods only. Put sync: true on the method');
  }
  const plan = extendPlan(
    createPlan(policy ?? buildPolicy(Object.fromEntries(ofPolicy)), 'last-error'),
    // A class's methods call each other through their wrappers, which would multiply the attempts.
    { retryNested: level === 'method', ...Object.fromEntries(ofRun) },
  );
  return { plan: sync ? checkSyncPlan(plan) : plan, sync, recover };
}
