// The stored format of `retryDurably`, documented in docs/restate.md. Entries written by any
// release must stay readable by all later ones.

import { describeError, isObject, propertyOf, type Halt } from '@retrykit/core/internal';

/** The version that this release writes. */
export const VERSION = 1;

/** What is stored for an attempt that succeeded. */
export interface SuccessEntry {
  readonly version: typeof VERSION;
  readonly verdict: 'success';
  readonly result?: unknown;
}

/** What is stored for an attempt that failed and is to be retried. */
export interface RetryEntry {
  readonly version: typeof VERSION;
  readonly verdict: 'retry';
  readonly delay: number;
  readonly elapsed: number;
  readonly startedAt: number;
  readonly inputs: readonly number[];
  readonly error: StoredError;
}

/** What is stored in place of a first attempt, when the run lets later ones go first. */
export interface PostponedEntry {
  readonly version: typeof VERSION;
  readonly verdict: 'postponed';
}

/** What is stored for one attempt. A final failure is stored by Restate, in its own form. */
export type JournalEntry = SuccessEntry | RetryEntry | PostponedEntry;

/** The parts of a thrown value that are stored. */
export interface StoredError {
  readonly name: string;
  readonly message: string;
  readonly code?: string | number;
}

/**
 * Checks an entry from the journal. The error for one of another version is not terminal, so the
 * invocation is kept until a release that can read it is deployed.
 */
export function readEntry(name: string, entry: unknown): JournalEntry {
  const version = isObject(entry) ? entry.version : undefined;
  if (version === VERSION) return entry as JournalEntry;
  throw new Error(
    `The journal entry of ${JSON.stringify(name)} has version ${JSON.stringify(version)}, ` +
      `but this release of retrykit reads version ${VERSION}`,
  );
}

/** The entry for an attempt that gave this result. */
export function toSuccessEntry(result: unknown): SuccessEntry {
  return { version: VERSION, verdict: 'success', result };
}

/** The entry for a run that is about to wait. */
export function toRetryEntry(
  { delay, elapsed, failure }: Halt & { do: 'wait' },
  startedAt: number,
  inputs: readonly number[],
): RetryEntry {
  return {
    version: VERSION,
    verdict: 'retry',
    delay: Math.ceil(delay),
    elapsed: Math.round(elapsed),
    startedAt,
    inputs,
    error: storeError(failure),
  };
}

/** Reduces a thrown value to what can be stored. */
function storeError(error: unknown): StoredError {
  const text = describeError(error);
  if (!isObject(error)) return { name: 'Error', message: text };
  const [code, ownName] = [propertyOf(error, 'code'), propertyOf(error, 'name')];
  const name = typeof ownName === 'string' ? ownName : 'Error';
  const hasCode = typeof code === 'string' || typeof code === 'number';
  return {
    name,
    message: text.slice(name.length).replace(/^( \[.*?\])?(: |$)/, ''),
    ...(hasCode && { code }),
  };
}

/** An error that stands in for one thrown in an earlier process. */
export function reviveError(stored: StoredError): Error {
  return Object.assign(new Error(), stored);
}
