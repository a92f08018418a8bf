import { derivedFrom, extendPlan, type PlanSource } from '@retrykit/core/internal';
import type { LimitedMethod } from './limited-methods.js';
import { memoize } from './memoize.js';
import { classOf, kindOf, qualifiedName, type Method, type MethodKey } from './method.js';
import { misuse } from './misuse.js';
import {
  createSetup,
  type DeclaredOptions,
  type Level,
  type RetrySetup,
} from './retryable-options.js';

/** One setup for all instances, or a function that gives each instance's own. */
export type SetupSource = RetrySetup | ((receiver: unknown) => RetrySetup);

/** Checks options now, or for those read from the instance, once on each instance's first call. */
export function createSetupSource(
  declared: DeclaredOptions,
  more: unknown,
  level: Level,
): SetupSource {
  if (typeof declared !== 'function') return createSetup(declared, more, level);
  return memoize((receiver) => createSetup(declared(receiver), more, level));
}

/** Returns a function that gives a call's setup, checked and named `Class.method`. */
export function setupsOf(
  source: SetupSource,
  method: Method,
  key: MethodKey,
): (receiver: unknown) => RetrySetup {
  const named = (setup: RetrySetup, receiver: unknown): RetrySetup => ({
    ...setup,
    getPlan: withName(setup.getPlan, qualifiedName(receiver, key)),
  });
  if (kindOf(method) === '*') {
    throw new TypeError('a synchronous generator cannot be retried. Declare it async *');
  }
  if (typeof source !== 'function') {
    checkSuits(source, method);
    const setupOfClass = memoize((owner) => named(source, owner));
    return (receiver) => setupOfClass(classOf(receiver));
  }
  return memoize((receiver) => {
    try {
      return named(checkSuits(source(receiver), method), receiver);
    } catch (problem) {
      throw misuse('Retryable', qualifiedName(receiver, key), problem);
    }
  });
}

/** The same setups, with each instance's limiter as one more guard if there is one. */
export function withLimiter(
  setupFor: (receiver: unknown) => RetrySetup,
  limiterFor: LimitedMethod['limiterFor'] | undefined,
): (receiver: unknown) => RetrySetup {
  if (!limiterFor) return setupFor;
  return memoize((receiver) => {
    const setup = setupFor(receiver);
    const guards = [limiterFor(receiver)];
    return {
      ...setup,
      getPlan: derivedFrom(setup.getPlan, (plan) => extendPlan(plan, { guards })),
    };
  });
}

function withName(source: PlanSource, name: string): PlanSource {
  return derivedFrom(source, (plan) => extendPlan(plan, { name: plan.name ?? name }));
}

function checkSuits(setup: RetrySetup, method: Method): RetrySetup {
  const kind = kindOf(method);
  if (setup.sync && kind !== 'plain') {
    throw new TypeError(`the method is ${kind}. Leave out sync: true`);
  }
  if (setup.hasRetryIfResult && kind === 'async *') {
    throw new TypeError('an async * method has no result to judge. Leave out retryIfResult');
  }
  return setup;
}
