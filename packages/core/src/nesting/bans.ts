// A ban keeps a run from retrying, because that would repeat a request such as an unkeyed POST.

import { Marks } from './marks.js';

/** The errors, responses and `Request`s of the requests that must not be repeated. */
export const banMarks = new Marks();

/** The bans on one run. */
export class Bans {
  /** How many linked requests have failed or are still in flight. */
  count = 0;

  readonly #startNumber: number;

  /** Only requests that begin after this start number count. */
  constructor(startNumber: number) {
    this.#startNumber = startNumber;
  }

  /** Whether a retry after this failure could repeat such a request. */
  forbidRetryAfter(failure: unknown): boolean {
    return this.count > 0 || banMarks.has(failure, this.#startNumber);
  }
}
