import type { RetryException } from '../../api/errors.js';
import { throwIfAborted } from '../../runtime/abort.js';
import type { Attempt } from '../attempts/attempt.js';
import type { Outcome } from './outcome.js';
import type { Sleep } from './sleep-step.js';

/** A step whose outcome the driver reports back. `signals` cut it short. */
export type Action =
  | { readonly do: 'attempt'; readonly attempt: Attempt }
  | Sleep
  | {
      readonly do: 'await';
      readonly promise: PromiseLike<unknown>;
      readonly signals: Signals;
      readonly what: string;
    }
  | { readonly do: 'recover'; readonly recover: () => unknown; readonly signals: Signals };

/** What a run asks its driver to do next: an action, or to end. */
export type Step =
  | Action
  | { readonly do: 'return'; readonly value: unknown }
  | {
      readonly do: 'throw';
      readonly error: unknown;
      readonly exception?: RetryException | undefined;
    };

/** A part of a run. It yields steps, is sent the outcome of each, and gives a `T`. */
export type Steps<T> = Generator<Step, T, Outcome>;

/** A `T` at once, or the steps that give one. A generator is too slow for what seldom waits. */
export type MaybeSteps<T> = T | Steps<T>;

type Signals = readonly AbortSignal[];

/** Whether there are steps to take before the value is known. */
export function isSteps<T extends object | undefined>(maybe: MaybeSteps<T>): maybe is Steps<T> {
  return maybe !== undefined && Symbol.iterator in maybe;
}

/** Takes the steps, if there are any, and gives the value. */
export function* toSteps<T extends object | undefined>(maybe: MaybeSteps<T>): Steps<T> {
  return isSteps(maybe) ? yield* maybe : maybe;
}

/** Gives the promise's value. Throws if it rejects or one of the signals aborts. */
export function* awaitPromise<T>(
  promise: PromiseLike<T>,
  signals: Signals,
  what: string,
): Steps<T> {
  const outcome = yield { do: 'await', promise, signals, what };
  throwIfAborted(signals);
  if (outcome.kind !== 'value') throw outcome.error;
  return outcome.value as T;
}
