// Without a link, an outer run recognises the errors of the work inside it by these marks.

import { errorsIn } from '../failures/causes.js';
import { headersOf } from '../failures/fields.js';
import { hasMethod, isObject, propertyOf } from '../options/objects.js';

let started = 0;

/** Numbers runs, attempts and requests in the order in which they start. */
export function nextStartNumber(): number {
  return ++started;
}

/** Stands for the work that an error or response came from. */
export interface Mark {
  readonly startNumber: number;
}

/** Notes which work each error or response came from, without changing it. */
export class Marks<T extends Mark> {
  readonly #marks = new WeakMap<object, T>();
  #latest = 0;

  add(mark: T, values: readonly unknown[]): void {
    this.#latest = Math.max(this.#latest, mark.startNumber);
    for (const key of values.flatMap(identitiesOf)) this.#marks.set(key, mark);
  }

  /** The marks on this error and its parts, of the work that began after that start number. */
  find(error: unknown, after: number): T[] {
    if (this.#latest <= after) return [];
    return partsOf(error)
      .flatMap((key) => this.#marks.get(key) ?? [])
      .filter(({ startNumber }) => startNumber > after);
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
