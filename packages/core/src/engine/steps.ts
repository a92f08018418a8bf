import type { RetryException } from '../api/errors.js';
import type { Attempt } from './attempt.js';
import { Fatal } from './faults.js';

/** How an attempt or an awaited promise ended. A `fatal` error ends the run as it is. */
export type Outcome =
  | { readonly kind: 'value'; readonly value: unknown }
  | { readonly kind: 'error'; readonly error: unknown }
  | { readonly kind: 'fatal'; readonly error: unknown };

/** What a run asks its driver to do next. `signals` cut the step short. */
export type Step =
  | { readonly do: 'attempt'; readonly attempt: Attempt }
  | { readonly do: 'sleep'; readonly millis: number; readonly signals: Signals }
  | {
      readonly do: 'await';
      readonly promise: PromiseLike<unknown>;
      readonly signals: Signals;
      readonly what: string;
    }
  | { readonly do: 'recover'; readonly recover: () => unknown; readonly signals: Signals }
  | { readonly do: 'return'; readonly value: unknown }
  | {
      readonly do: 'throw';
      readonly error: unknown;
      readonly exception: RetryException | undefined;
    };

type Signals = readonly AbortSignal[];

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
