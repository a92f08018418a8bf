// Without a link, an outer run recognises the errors of the work inside it by these marks.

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
  add(startNumber: number, values: readonly unknown[]): void {
    this.#latest = Math.max(this.#latest, startNumber);
    for (const key of values.flatMap(identitiesOf)) this.#startNumbers.set(key, startNumber);
  }

  /** Removes the mark from a request that has turned out to be repeatable. */
  remove(value: object): void {
    for (const key of identitiesOf(value)) this.#startNumbers.delete(key);
  }

  /** Whether the error comes from marked work that began after that start number. */
  has(error: unknown, after: number): boolean {
    if (this.#latest <= after) return false;
    return partsOf(error).some((key) => (this.#startNumbers.get(key) ?? 0) > after);
  }
}

/** The objects to mark for a failure. A client may replace the error, but keep the response. */
export function identitiesOf(failure: unknown): object[] {
  const headers = headersOf(failure);
  const response = propertyOf(failure, 'response');
  return [failure, response, hasMethod(headers, 'get') && headers].filter(isObject);
}

/** The error, the errors inside it, and their responses and requests. */
export function partsOf(error: unknown): object[] {
  return errorsIn(error)
    .flatMap((each) => [...identitiesOf(each), propertyOf(each, 'request')])
    .filter(isObject);
}
