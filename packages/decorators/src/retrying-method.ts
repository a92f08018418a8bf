import {
  abandon,
  Fatal,
  isThenable,
  observableClassOf,
  propertyOf,
  runAsync,
  runSync,
  type Attempt,
  type ObservableClass,
} from '@retrykit/core/internal';
import { limitedMethods } from './limited-methods.js';
import { MethodCall } from './method-call.js';
import { setupsOf, withLimiter, type SetupSource } from './method-setups.js';
import { kindOf, qualifiedName, type Method, type MethodKey } from './method.js';
import { misuse } from './misuse.js';
import { awaitedObservable, retryingObservable, subscribablePromise } from './observables.js';
import { isAsyncIterator, isRetriedObservable } from './result-kinds.js';

// In CommonJS each use of a re-export calls a getter, which shows in the cost of a call.
const runMethod = runAsync;
const isPromise = isThenable;

const NOT_SYNC = 'the method returned a promise. Leave out sync: true';
const NOT_ASYNC =
  'the method returned no promise, Observable or async generator. Declare it async, or set sync: true to block';

const NOT_YET_KNOWN =
  'it has not yet returned an Observable to take the class from. Declare its return type under ' +
  'emitDecoratorMetadata, or use retryOperator';

/**
 * Wraps a method so that each call of it is one run. The wrapper keeps the method's kind.
 * `returnType` is the class that the compiler recorded for its result, if any.
 */
export function retryingMethod(
  declared: Method,
  key: MethodKey,
  source: SetupSource,
  returnType: unknown,
): Method {
  const { method = declared, limiterFor } = limitedMethods.get(declared) ?? {};
  const setupFor = withLimiter(setupsOf(source, declared, key), limiterFor);
  // A call that a guard refuses must still return the right kind of thing.
  let Observable: ObservableClass | undefined = observableClassOf(
    propertyOf(returnType, 'prototype'),
  );
  let isGenerator = false;

  function run(call: MethodCall, operation: (attempt: Attempt) => unknown): Promise<unknown> {
    return runMethod(call.plan, operation, call.args, (result) =>
      call.latest && isRetriedObservable(result) ? retryingObservable(call, result) : result,
    );
  }

  function asyncMethod(this: unknown, ...args: unknown[]): Promise<unknown> {
    try {
      const call = new MethodCall(method, key, setupFor(this), this, args);
      return run(call, (attempt) => call.attempt(attempt));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  function streamMethod(this: unknown, ...args: unknown[]): AsyncGenerator {
    return new MethodCall(method, key, setupFor(this), this, args).stream();
  }

  /** Only its result shows the kind of a method that is not declared `async`. */
  function plainMethod(this: unknown, ...args: unknown[]): unknown {
    const setup = setupFor(this);
    const call = new MethodCall(method, key, setup, this, args);
    if (setup.sync) {
      return runSync(call.plan, (attempt) => refusePromise(call.attempt(attempt), this), args);
    }
    if (isGenerator) return call.stream();

    let first: { readonly result: unknown } | undefined;
    let hasReturned = false;
    const promise = run(call, (attempt) => {
      const result = call.attempt(attempt);
      first ??= { result };
      if (isPromise(result)) return result;
      Observable = observableClassOf(result);
      if (hasReturned && Observable) return result;
      if (hasReturned || !(Observable || isAsyncIterator(result))) {
        throw new Fatal(wrongKind(this, NOT_ASYNC));
      }
      // Its work starts only when it is read, in a run that may need this one's permits at once.
      attempt.end('unused');
      return new Promise(() => {});
    });
    hasReturned = true;
    if (!first && Observable) return awaitedObservable(Observable, call, promise);
    if (!first) return subscribablePromise(promise, () => wrongKind(this, NOT_YET_KNOWN));
    if (isPromise(first.result)) return promise;

    // This caller expects no promise, and would never see a rejection.
    abandon(promise);
    isGenerator = isAsyncIterator(first.result);
    if (isGenerator) return call.stream(first.result as AsyncGenerator);
    if (!Observable) throw wrongKind(this, NOT_ASYNC);
    return retryingObservable(call, first.result);
  }

  function refusePromise(result: unknown, receiver: unknown): unknown {
    if (!isPromise(result)) return result;
    abandon(result);
    throw new Fatal(wrongKind(receiver, NOT_SYNC));
  }

  function wrongKind(receiver: unknown, problem: string): Error {
    return misuse('Retryable', qualifiedName(receiver, key), problem);
  }

  const kind = kindOf(declared);
  if (kind === 'async') return asyncMethod;
  return kind === 'async *' ? streamMethod : plainMethod;
}
