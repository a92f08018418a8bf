import type { Plan } from '../engine/plan.js';
import { isAsyncFunction } from '../runtime/promises.js';

/** Returns the plan, or throws if it asks for what a blocked thread cannot do. */
export function checkSyncPlan(plan: Plan): Plan {
  if (plan.attemptTimeout !== Infinity) {
    throw cannotHonour(`attemptTimeout (given ${plan.attemptTimeout} ms)`);
  }
  if (plan.listeners.some((listener) => isAsyncFunction(listener.beforeRetry))) {
    throw cannotHonour('an async beforeRetry');
  }
  return plan;
}

/** The error for asking a synchronous run to wait for something. */
export function cannotHonour(what: string, options?: ErrorOptions): TypeError {
  return new TypeError(
    `A synchronous retry cannot honour ${what}. Use execute or invoke, or leave out sync: true`,
    options,
  );
}
