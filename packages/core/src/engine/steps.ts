import type { RetryException } from '../api/errors.js';
import type { Attempt } from './attempt.js';
import { Fatal } from './faults.js';

/** How a step ended. A `fatal` error ends the run as it is. */
export type Outcome =
  | { readonly kind: 'value'; readonly value: unknown }
  | { readonly kind: 'error'; readonly error: unknown }
  | { readonly kind: 'fatal'; readonly error: unknown };

/** A step whose outcome the driver reports back. `signals` cut it short. */
export type Action =
  | { readonly do: 'attempt'; readonly attempt: Attempt }
  | { readonly do: 'sleep'; readonly millis: number; readonly signals: Signals }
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

type Signals = readonly AbortSignal[];

/** The outcome of a step that gives nothing, such as a sleep. */
export const DONE: Outcome = { kind: 'value', value: undefined };

/** How the work ends. Never rejects. */
export function outcomeOf(work: Promise<unknown>): Promise<Outcome> {
  return work.then(succeeded, failed);
}

/** The outcome of work that returned this. */
export function succeeded(value: unknown): Outcome {
  return { kind: 'value', value };
}

/** The outcome of work that threw this. */
export function failed(thrown: unknown): Outcome {
  return Fatal.is(thrown)
    ? { kind: 'fatal', error: thrown.error }
    : { kind: 'error', error: thrown };
}
