import { Fatal, isFatalError } from './faults.js';

/** How a step ended. A `fatal` error ends the run at once, and is thrown unchanged. */
export type Outcome =
  | { readonly kind: 'value'; readonly value: unknown }
  | { readonly kind: 'error'; readonly error: unknown }
  | { readonly kind: 'fatal'; readonly error: unknown };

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
  if (Fatal.is(thrown)) return { kind: 'fatal', error: thrown.error };
  return { kind: isFatalError(thrown) ? 'fatal' : 'error', error: thrown };
}
