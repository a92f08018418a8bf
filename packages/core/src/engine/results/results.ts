import { statusOf } from '../../failures/fields.js';
import { isObject } from '../../options/objects.js';
import { callObserver, ignore } from '../../runtime/promises.js';
import {
  closeStream,
  isBeingRead,
  muteErrors,
  readOnceStreamsOf,
  type Stream,
} from '../../runtime/streams.js';
import { deliver, isDelivered, watchDeliveries } from './deliveries.js';

type Discard = (result: unknown) => unknown;

/**
 * Releases the results of one run that nobody receives. By default a stream is closed only once the
 * run has ended, and only if no run has delivered it and nobody is reading it.
 */
export class Results {
  readonly #discard: Discard | undefined;
  #rejected: { readonly value: unknown } | undefined;
  #hasEnded = false;
  #delivered: unknown;
  #toClose: { readonly streams: Stream[]; readonly stopWatching: () => void } | undefined;
  #closed: WeakSet<Stream> | undefined;

  constructor(discard: Discard | undefined) {
    this.#discard = discard;
  }

  /** The result that the latest attempt returned and that counts as a failure. */
  get rejected(): { readonly value: unknown } | undefined {
    return this.#rejected;
  }

  /** The latest attempt has returned this, and it counts as a failure. */
  reject(value: unknown): void {
    this.discardRejected();
    this.#rejected = { value };
  }

  /** Releases the result of work that nobody waits for any more. Resolves when the work ends. */
  discardWhenDone(work: Promise<unknown>): Promise<void> {
    const stopWatching = this.#discard ? ignore : watchDeliveries(work);
    return work.then((late) => {
      this.discardLate(late);
      stopWatching();
    }, stopWatching);
  }

  /** Releases a result that came after a timeout or an abort. Never throws. */
  discardLate(result: unknown): void {
    const discard = this.#discard;
    if (isObject(result) && result === this.#delivered) return;
    if (discard) return callObserver('discard', () => discard(result));
    muteErrors(result);
    const streams = readOnceStreamsOf(result);
    if (streams.length === 0) return;
    this.#toClose ??= { streams: [], stopWatching: watchDeliveries(this) };
    this.#toClose.streams.push(...streams);
    // Wait one turn, so that another run that awaits the same promise can deliver it first.
    if (this.#hasEnded) setTimeout(() => this.end(), 0);
  }

  /** Releases the rejected result, if there is one. Never throws. */
  discardRejected(): void {
    if (!this.#rejected) return;
    const { value } = this.#rejected;
    this.#rejected = undefined;
    this.discardUnused(value);
  }

  /** Releases a result that counts as a failure. Never throws. */
  discardUnused(value: unknown): void {
    // An HTTP response holds a connection, which the next attempt may need.
    if (this.#discard || statusOf(value) === undefined) return this.discardLate(value);
    for (const stream of readOnceStreamsOf(value)) {
      (this.#closed ??= new WeakSet()).add(stream);
      closeStream(stream);
    }
  }

  /** Throws if an attempt has returned a response that the run has closed. */
  checkOpen(result: unknown): void {
    if (this.#closed && readOnceStreamsOf(result).some((stream) => this.#closed!.has(stream))) {
      throw new TypeError(
        'The operation returned a response that was closed when retryIfResult rejected it',
      );
    }
  }

  /** Ends the run. Its caller gets this value, and any rejected result that is still open. */
  end(value?: unknown): void {
    this.#hasEnded = true;
    this.#delivered ??= deliver(value);
    deliver(this.#rejected?.value);
    if (!this.#toClose) return;
    const { streams, stopWatching } = this.#toClose;
    this.#toClose = undefined;
    stopWatching();
    for (const stream of streams) {
      if (!isDelivered(stream) && !isBeingRead(stream)) closeStream(stream);
    }
  }
}
