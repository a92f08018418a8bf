import { Fatal } from '../engine/steps/faults.js';
import { hasMethod, isObject } from '../options/objects.js';
import { wrongType } from '../options/readers.js';
import { isThenable } from '../runtime/promises.js';

/** An RxJS Observable, recognised by its shape so that RxJS is no dependency. */
export interface ObservableLike {
  /** Starts it. */
  subscribe(observer: never): unknown;
  /** Applies operators. */
  pipe(): unknown;
}

/** What an Observable reports to. */
export interface Observer {
  next(item: unknown): void;
  error(error: unknown): void;
  complete(): void;
}

/** The members of RxJS's `Subscriber` that a run uses. */
export interface Subscriber extends Observer {
  readonly closed: boolean;
  add(teardown: () => void): void;
  unsubscribe(): void;
}

/** RxJS's `Observable`. */
export type ObservableClass = new (start: (subscriber: Subscriber) => unknown) => ObservableLike;

/** The `Observable` class behind a value, even if that is a `Subject`. None for anything else. */
export function observableClassOf(value: unknown): ObservableClass | undefined {
  if (!hasMethod(value, 'subscribe') || !hasMethod(value, 'pipe')) return undefined;
  let found: ObservableClass | undefined;
  for (let owner = value; isObject(owner); owner = Object.getPrototypeOf(owner)) {
    const isPrototype = Object.hasOwn(owner, 'constructor') && Object.hasOwn(owner, 'subscribe');
    if (isPrototype) found = owner.constructor as ObservableClass;
  }
  return found;
}

/** Subscribes until the signal aborts, which also stops a source that is emitting synchronously. */
export function observeUntil(signal: AbortSignal, source: unknown, observer: Observer): void {
  const Observable = observableClassOf(source);
  if (!Observable) throw new Fatal(wrongType('The source to retry', 'an Observable', source));
  if (signal.aborted) return;
  new Observable((subscriber) => {
    signal.addEventListener('abort', () => subscriber.unsubscribe());
    return (source as ObservableLike).subscribe(subscriber as never);
  }).subscribe(observer as never);
}

/** Calls `use` at once, or if the value is a promise, with what that gives. */
export function whenKnown(value: unknown, use: (known: unknown) => void): unknown {
  return isThenable(value) ? value.then(use) : use(value);
}
