import {
  abandon,
  extendPlan,
  observableClassOf,
  runObservable,
  type Attempt,
  type ObservableClass,
  type Subscriber,
} from '@retrykit/core/internal';
import type { MethodCall } from './method-call.js';

interface Subscription {
  unsubscribe(): void;
}

/**
 * The Observable that stands in for one that a method returned. Each subscription is a run. Only the
 * very first attempt uses `first`, and all others call the method again.
 */
export function retryingObservable(call: MethodCall, first: unknown): unknown {
  const maker = call.latest!;
  // The method may have given its attempt's key and signal to `first` already.
  const firstPlan = extendPlan(call.plan, { createKey: () => maker.idempotencyKey });
  return new (observableClassOf(first)!)((subscriber) => {
    let unused = first;
    first = undefined;
    function open(attempt: Attempt): unknown {
      if (!unused) return call.attempt(attempt);
      const [source, { signal }] = [unused, attempt];
      unused = undefined;
      signal.addEventListener('abort', () => maker.abortWith(signal.reason));
      return source;
    }
    runObservable(unused ? firstPlan : call.plan, open, call.args, subscriber);
  });
}

/** Calls a method that gives Observables. What it throws is left to a subscription to retry. */
export function attemptObservable(
  Observable: ObservableClass,
  call: MethodCall,
  attempt: Attempt,
): unknown {
  try {
    return call.attempt(attempt);
  } catch (error) {
    return new Observable((subscriber) => subscriber.error(error));
  }
}

/** An Observable that calls the method only once it is subscribed to. */
export function lazyObservable(Observable: ObservableClass, call: MethodCall): unknown {
  return new Observable((subscriber) => subscribeAnew(call, subscriber));
}

/** The Observable for a call whose method has yet to return one, as when a guard holds it back. */
export function awaitedObservable(
  Observable: ObservableClass,
  call: MethodCall,
  run: Promise<unknown>,
): unknown {
  let isFirst = true;
  abandon(run);
  return new Observable((subscriber) => {
    if (!isFirst) return subscribeAnew(call, subscriber);
    isFirst = false;
    return subscribeLater(run, subscriber);
  });
}

/**
 * The same for a method that has never returned anything, and so may or may not give Observables.
 * There is no class to make one with, so the promise itself takes a subscriber.
 */
export function subscribablePromise(call: MethodCall, run: Promise<unknown>): Promise<unknown> {
  const pipe = (): never => {
    abandon(run);
    throw call.misuse(
      'it has not yet returned an Observable to take the class from. Declare its return type ' +
        'under emitDecoratorMetadata, or use retryOperator',
    );
  };
  const subscribe = (observer: Partial<Subscriber>): Subscription => subscribeLater(run, observer);
  return Object.defineProperties(run, { subscribe: { value: subscribe }, pipe: { value: pipe } });
}

function subscribeAnew(call: MethodCall, subscriber: Subscriber): void {
  runObservable(call.plan, (attempt) => call.attempt(attempt), call.args, subscriber);
}

function subscribeLater(
  run: Promise<unknown>,
  observer: Partial<Subscriber> | undefined,
): Subscription {
  let subscription: Subscription | undefined;
  let hasLeft = false;
  run
    .then((source) => {
      if (!hasLeft) {
        subscription = (source as { subscribe(to: unknown): Subscription }).subscribe(observer);
      }
    })
    .catch((error: unknown) => {
      // As in RxJS, an error that the observer has no handler for is an uncaught one.
      if (!hasLeft && !observer?.error) throw error;
      if (!hasLeft) observer!.error!(error);
    });
  return {
    unsubscribe() {
      hasLeft = true;
      subscription?.unsubscribe();
    },
  };
}
