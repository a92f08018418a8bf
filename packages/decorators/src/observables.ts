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

/** The Observable that stands in for one that the method has returned, and starts with that one. */
export function retryingObservable(call: MethodCall, first: unknown): unknown {
  return lazyObservable(observableClassOf(first)!, call, call.startingWith(first));
}
