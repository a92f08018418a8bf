import type { RetryListener } from '../api/listener.js';
import { isAsyncFunction } from '../runtime/promises.js';

/** Throws if the options ask for what a blocked thread cannot do. */
export function checkSync(plan: {
  attemptTimeout: number;
  listeners: readonly RetryListener[];
}): void {
  if (plan.attemptTimeout !== Infinity) {
    throw cannotHonour(`attemptTimeout (given ${plan.attemptTimeout} ms)`);
  }
  if (plan.listeners.some((listener) => isAsyncFunction(listener.beforeRetry))) {
    throw cannotHonour('an async beforeRetry');
  }
}

/** The error for asking a synchronous run to wait for something. */
export function cannotHonour(what: string, options?: ErrorOptions): TypeError {
  return new TypeError(
    `A synchronous retry cannot honour ${what}. Use execute or invoke, or leave out sync: true`,
    options,
  );
}
