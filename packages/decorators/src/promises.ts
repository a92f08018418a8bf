import { runAsync, type Operation } from '@retrykit/core/internal';
import type { MethodCall } from './method-call.js';
import { retryingObservable } from './observables.js';
import { isRetriedObservable } from './result-kinds.js';

// In CommonJS each use of a re-export calls a getter, which shows in the cost of a call.
const run = runAsync;

/** Runs a call to a promise. If that gives an Observable, it gives a retrying one in its place. */
export function runToPromise(call: MethodCall, operation: Operation): Promise<unknown> {
  return run(call.plan, operation, call.args, (result) =>
    call.latest && isRetriedObservable(result) ? retryingObservable(call, result) : result,
  );
}
