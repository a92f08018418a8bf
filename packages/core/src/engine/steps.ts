import type { RetryException } from '../api/errors.js';
import type { Attempt } from './attempt.js';
import type { Outcome } from './outcome.js';
import type { Sleep } from './sleep.js';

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

type Signals = readonly AbortSignal[];
