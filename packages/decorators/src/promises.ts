import { runAsync, type Work } from '@retrykit/core/internal';
import type { MethodCall } from './method-call.js';
import { retryingObservable } from './observables.js';
import { isRetriedObservable } from './result-kinds.js';

/** Runs a call to a promise. If that gives an Observable, it gives a retrying one in its place. */
export function runToPromise(call: MethodCall, work: Work = call): Promise<unknown> {
  return runAsync(call.plan, work).then((result) =>
    call.latest && isRetriedObservable(result) ? retryingObservable(call, result) : result,
  );
}
