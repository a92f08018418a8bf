import { observableClassOf, propertyOf } from '@retrykit/core/internal';

/** Whether a promise's result is an Observable to retry. A `Subject` would lose its methods. */
export function isRetriedObservable(result: unknown): boolean {
  if (typeof result !== 'object' || !observableClassOf(result)) return false;
  // What `subject.pipe()` gives is a `Subject` too, but is only ever used as an Observable.
  return !propertyOf(result, 'next') || Boolean(propertyOf(result, 'operator'));
}

/** True for the result of an `async *` method, even one compiled for ES2017 or earlier. */
export function isAsyncIterator(value: unknown): boolean {
  return Boolean(propertyOf(value, 'next') && propertyOf(value, Symbol.asyncIterator));
}
