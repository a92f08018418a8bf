import {
  observableClassOf,
  runObservable,
  type ObservableClass,
  type Work,
} from '@retrykit/core/internal';
import type { MethodCall } from './method-call.js';

/** An Observable of which each subscription is a run of the work: by default, of the method. */
export function lazyObservable(
  Observable: ObservableClass,
  call: MethodCall,
  work: Work = call,
): unknown {
  return new Observable((subscriber) => runObservable(call.plan, work, subscriber));
}

/** A retrying Observable, whose first attempt subscribes to the one that the method returned. */
export function retryingObservable(call: MethodCall, first: unknown): unknown {
  return lazyObservable(observableClassOf(first)!, call, call.startingWith(first));
}
