import { statusOf } from '../failures/fields.js';
import { isObject } from '../options/objects.js';
import { observe } from '../runtime/promises.js';
import {
  closeStream,
  isBeingRead,
  muteErrors,
  readOnceStreamsOf,
  type Stream,
} from '../runtime/streams.js';
import type { Plan } from './plan.js';

/**
 * Releases the results of one run that nobody receives. Attempts may share a result, so by default a
 * stream is closed only once the run has ended, and only if it was not delivered and nobody is reading it.
 */
export class Results {
  /** The result that the latest attempt returned and that counts as a failure. */
  rejected: { readonly value: unknown } | undefined;

  readonly #plan: Plan;
  /** Set once the run has ended. */
  #delivered: readonly unknown[] | undefined;
  #toClose: Set<Stream> | undefined;
  #closed: WeakSet<Stream> | undefined;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** Releases a result that came after a timeout or an abort. Never throws. */
  discardLate(result: unknown): void {
    const { discard } = this.#plan;
    if (isObject(result) && this.#delivered?.includes(result)) return;
    if (discard) return observe('discard', () => discard(result));
    muteErrors(result);
    for (const stream of readOnceStreamsOf(result)) (this.#toClose ??= new Set()).add(stream);
    // Another caller may have awaited the same promise. It gets the time to start reading.
    if (this.#delivered && this.#toClose) setTimeout(() => this.end(...this.#delivered!), 0);
  }

  /** Releases the rejected result, if there is one. Never throws. */
  discardRejected(): void {
    if (!this.rejected) return;
    const { value } = this.rejected;
    this.rejected = undefined;
    // An HTTP response holds a connection, which the next attempt may need.
    if (this.#plan.discard || statusOf(value) === undefined) return this.discardLate(value);
    for (const stream of readOnceStreamsOf(value)) {
      (this.#closed ??= new WeakSet()).add(stream);
      closeStream(stream);
    }
  }

  /** Throws if an attempt has returned a response that the run has closed. */
  checkOpen(result: unknown): void {
    if (this.#closed && readOnceStreamsOf(result).some((stream) => this.#closed!.has(stream))) {
      throw new TypeError(
        'The operation returned a response that was closed when retryIfResult rejected it. ' +
          'Make a new request in each attempt, or set discard',
      );
    }
  }

  /** The run has ended, and gives its caller these values. */
  end(...delivered: unknown[]): void {
    this.#delivered = delivered;
    if (!this.#toClose) return;
    for (const stream of delivered.flatMap(readOnceStreamsOf)) this.#toClose.delete(stream);
    for (const stream of this.#toClose) if (!isBeingRead(stream)) closeStream(stream);
    this.#toClose = undefined;
  }
}
