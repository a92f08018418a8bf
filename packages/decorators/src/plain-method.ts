import {
  abandon,
  Fatal,
  isThenable,
  observableClassOf,
  propertyOf,
  type Attempt,
  type ObservableClass,
} from '@retrykit/core/internal';
import type { MethodCall } from './method-call.js';
import {
  attemptObservable,
  awaitedObservable,
  lazyObservable,
  retryingObservable,
  subscribablePromise,
} from './observables.js';
import { runToPromise } from './promises.js';
import { isAsyncIterator } from './result-kinds.js';

// In CommonJS each use of a re-export calls a getter, which shows in the cost of a call.
const isPromise = isThenable;

const NOT_CALLED = Symbol('not called');
const NOT_ASYNC =
  'the method returned no promise, Observable or async generator. ' +
  'Declare it async, or set sync: true to block';

/**
 * A method that is not declared `async`. Only its result shows its kind, so each call starts as a
 * run to a promise, and changes course if the method returns something else.
 */
export class PlainMethod {
  readonly #Declared: ObservableClass | undefined;
  // Remembered for a call that a guard holds back, which must still return the right kind of thing.
  #Observable: ObservableClass | undefined;
  #isGenerator = false;

  constructor(returnType: unknown) {
    this.#Declared = observableClassOf(propertyOf(returnType, 'prototype'));
    this.#Observable = this.#Declared;
  }

  run(call: MethodCall): unknown {
    if (this.#isGenerator) return call.stream();
    // The method may start its work at once, so it must wait for a subscription's permits.
    if (this.#Declared && call.plan.guards.length > 0) return lazyObservable(this.#Declared, call);
    let first: unknown = NOT_CALLED;
    let hasReturned = false;
    const promise = runToPromise(call, (attempt) => {
      const Observable = this.#Observable;
      first = Observable ? attemptObservable(Observable, call, attempt) : call.attempt(attempt);
      return isPromise(first) ? first : this.#changeCourse(call, attempt, first, hasReturned);
    });
    hasReturned = true;
    if (isPromise(first)) return promise;
    if (first === NOT_CALLED) {
      const Observable = this.#Observable;
      return Observable
        ? awaitedObservable(Observable, call, promise)
        : subscribablePromise(call, promise);
    }

    // This caller expects no promise, and would never see a rejection.
    abandon(promise);
    if (this.#Observable) return retryingObservable(call, first);
    if (this.#isGenerator) return call.stream(first as AsyncGenerator);
    throw call.misuse(NOT_ASYNC);
  }

  /** What the attempt gives, in place of a result that is no promise. */
  #changeCourse(call: MethodCall, attempt: Attempt, result: unknown, isLate: boolean): unknown {
    this.#Observable = observableClassOf(result);
    this.#isGenerator = !this.#Observable && isAsyncIterator(result);
    if (isLate && this.#Observable) return result;
    if (isLate || !(this.#Observable || this.#isGenerator)) throw new Fatal(call.misuse(NOT_ASYNC));
    // The work starts only when it is read, in a new run that may need this one's permits at once.
    attempt.end('unused');
    return new Promise(() => {});
  }
}
