// Methods that are not declared `async`. A call's kind comes from the method's declared return
// type, or else from what that very call returns.

import {
  ignoreRejection,
  Fatal,
  isThenable,
  observableClassOf,
  type Attempt,
  type ObservableClass,
} from '@retrykit/core/internal';
import type { MethodCall } from './method-call.js';
import { lazyObservable, retryingObservable } from './observables.js';
import { runToPromise } from './promises.js';
import { isAsyncIterator } from './result-kinds.js';

const NOT_ASYNC =
  'the method returned no promise, Observable or async generator. ' +
  'Declare it async, or set sync: true to block';
const UNDECLARED_OBSERVABLE =
  'a guard may hold the call back, so it must be known beforehand that the method returns an ' +
  'Observable. Declare its return type under emitDecoratorMetadata, or use retryOperator';
const UNDECLARED_GENERATOR =
  'a guard may hold the call back, so it must be known beforehand that the method returns a ' +
  'generator. Declare it async *, and compile for ES2018 or later';

/** Calls a method whose declared return type is this class of Observable. */
export function callObservableMethod(Observable: ObservableClass, call: MethodCall): unknown {
  // The method may start its work at once, so it must wait for a subscription's permits.
  if (call.plan.guards.length > 0) return lazyObservable(Observable, call);
  const result = callPlainMethod(call, (attempt) => {
    try {
      return call.attempt(attempt);
    } catch (error) {
      return new Observable((subscriber) => subscriber.error(error));
    }
  });
  // If the run was aborted already, the method was not called. Each subscription reports that.
  return call.latest ? result : lazyObservable(Observable, call);
}

/** Starts an async run, but replaces it if the method returns an Observable or a generator. */
export function callPlainMethod(
  call: MethodCall,
  callMethod = (attempt: Attempt): unknown => call.attempt(attempt),
): unknown {
  let hasReturnedPromise = false;
  let instead: (() => unknown) | undefined;

  function attempt(each: Attempt): unknown {
    const result = callMethod(each);
    if (isThenable(result)) return result;
    const problem = findProblem(call, result, hasReturnedPromise);
    if (hasReturnedPromise) {
      if (problem) throw new Fatal(call.misuse(problem));
      return result;
    }
    instead = () => {
      if (problem) throw call.misuse(problem);
      if (observableClassOf(result)) return retryingObservable(call, result);
      return call.stream(call.startingWith(result));
    };
    if (problem) throw new Fatal(call.misuse(problem));
    // The work starts when it is read, in a run of its own. So this run is left unfinished.
    each.end('unused');
    return new Promise(() => {});
  }

  const promise = runToPromise(call, call.madeBy(attempt));
  hasReturnedPromise = true;
  // This promise is not returned, or is rejected for a caller that may expect an Observable.
  if (instead || (!call.latest && call.plan.guards.length === 0)) ignoreRejection(promise);
  return instead ? instead() : promise;
}

/** Why this result, which is no promise, cannot be retried. */
function findProblem(call: MethodCall, result: unknown, isLate: boolean): string | undefined {
  const isGuarded = call.plan.guards.length > 0;
  if (observableClassOf(result)) return isGuarded ? UNDECLARED_OBSERVABLE : undefined;
  if (!isAsyncIterator(result)) return NOT_ASYNC;
  if (isGuarded) return UNDECLARED_GENERATOR;
  return isLate ? NOT_ASYNC : undefined;
}
