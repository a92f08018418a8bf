// An outer run that is not linked to an inner one learns of its end from the error alone.

import { causeChain, errorsIn } from '../failures/causes.js';
import { headersOf } from '../failures/fields.js';
import { hasMethod, isObject, propertyOf } from '../options/objects.js';

/** What a run that has ended leaves on its last error or result. */
export interface Mark {
  /** Whether it ran out of retries. */
  readonly isExhausted: boolean;
  /** Why its work must not be repeated, if it must not. */
  readonly ban: string | undefined;
}

// Marks are numbered, so that an attempt can tell one that was made while it ran from an earlier
// one on the same, reused, error object.
const marks = new WeakMap<object, Mark & { readonly number: number }>();
let count = 0;

/** How many marks the process has made. */
export function countMarks(): number {
  return count;
}

/** Marks these errors or results, and their causes: some clients copy an error, but not those. */
export function addMark(mark: Mark, ...outcomes: unknown[]): void {
  const numbered = { ...mark, number: ++count };
  for (const key of outcomes.flatMap(causeChain).flatMap(keysOf)) marks.set(key, numbered);
}

/** Takes the mark off an object that was marked ahead of its outcome. */
export function removeMark(key: object): void {
  marks.delete(key);
}

/** The marks on this error and its causes that are newer than that count. */
export function marksSince(earlierCount: number, error: unknown): Mark[] {
  if (count === earlierCount) return [];
  const found = errorsIn(error)
    .flatMap(keysOf)
    .map((key) => marks.get(key));
  return found.filter((mark) => mark !== undefined).filter(({ number }) => number > earlierCount);
}

/** A client makes its own error of a failure, but keeps the response's headers or the `Request`. */
function keysOf(outcome: unknown): object[] {
  const headers = headersOf(outcome);
  return [outcome, hasMethod(headers, 'get') && headers, propertyOf(outcome, 'request')].filter(
    isObject,
  );
}
