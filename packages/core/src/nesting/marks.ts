// Where there is no link, an outer run can still recognise the error of the work inside it.

import { errorsIn } from '../failures/causes.js';
import { headersOf } from '../failures/fields.js';
import { hasMethod, isObject, propertyOf } from '../options/objects.js';

let started = 0;

/** Numbers runs, attempts and requests in the order in which they start. */
export function nextStartNumber(): number {
  return ++started;
}

/** Notes which work each error or response came from, without changing it. */
export class Marks {
  readonly #startNumbers = new WeakMap<object, number>();
  #latest = 0;

  /** Marks what came from the work with this start number. */
  add(startNumber: number, outcomes: readonly unknown[]): void {
    this.#latest = Math.max(this.#latest, startNumber);
    for (const key of outcomes.flatMap(identitiesOf)) this.#startNumbers.set(key, startNumber);
  }

  /** Takes the mark off an object that was marked ahead of its outcome. */
  remove(outcome: object): void {
    for (const key of identitiesOf(outcome)) this.#startNumbers.delete(key);
  }

  /** Whether the error comes from marked work that began after that start number. */
  has(error: unknown, after: number): boolean {
    if (this.#latest <= after) return false;
    return partsOf(error).some((key) => (this.#startNumbers.get(key) ?? 0) > after);
  }
}

/** What a failure is recognised by. A client that makes its own error keeps the response. */
export function identitiesOf(failure: unknown): object[] {
  const headers = headersOf(failure);
  const response = propertyOf(failure, 'response');
  return [failure, response, hasMethod(headers, 'get') && headers].filter(isObject);
}

/** The errors, responses and requests that an error is, wraps or holds. */
export function partsOf(error: unknown): object[] {
  return errorsIn(error)
    .flatMap((each) => [...identitiesOf(each), propertyOf(each, 'request')])
    .filter(isObject);
}
