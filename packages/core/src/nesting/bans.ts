import { Marks } from './marks.js';

/** The errors, responses and `Request`s of the requests that must not be repeated. */
export const banMarks = new Marks();

/** What one run knows of the requests inside it that must not be repeated. */
export class Bans {
  /** How many linked ones have failed or are still on their way. */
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
