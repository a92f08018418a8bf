import { statusOf } from '../failures/fields.js';
import { isObject } from '../options/objects.js';
import { callObserver } from '../runtime/promises.js';
import {
  closeStream,
  isBeingRead,
  muteErrors,
  readOnceStreamsOf,
  type Stream,
} from '../runtime/streams.js';
import type { Plan } from './plan.js';

/** The streams that any run has delivered. Runs may share a promise, and so its result. */
let delivered: WeakSet<Stream> | undefined;

/** Starts tracking delivered streams. That is slow, so call it only once a result may go unused. */
export function expectUnusedResults(): void {
  delivered ??= new WeakSet();
}

/** Notes that a caller gets this value, which no run may close any more. Returns it. */
export function deliver(value: unknown): unknown {
  if (delivered) for (const stream of readOnceStreamsOf(value)) delivered.add(stream);
  return value;
}

/**
 * Releases the results of one run that nobody receives. By default a stream is closed only once the
 * run has ended, and only if no run has delivered it and nobody is reading it.
 */
export class Results {
  /** The result that the latest attempt returned and that counts as a failure. */
  rejected: { readonly value: unknown } | undefined;

  readonly #plan: Plan;
  #hasEnded = false;
  #delivered: unknown;
  #toClose: Stream[] | undefined;
  #closed: WeakSet<Stream> | undefined;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** Releases a result that came after a timeout or an abort. Never throws. */
  discardLate(result: unknown): void {
    const { discard } = this.#plan;
    if (isObject(result) && result === this.#delivered) return;
    if (discard) return callObserver('discard', () => discard(result));
    muteErrors(result);
    const streams = readOnceStreamsOf(result);
    if (streams.length === 0) return;
    expectUnusedResults();
    (this.#toClose ??= []).push(...streams);
    // Wait one turn, so that another run that awaits the same promise can deliver it first.
    if (this.#hasEnded) setTimeout(() => this.end(), 0);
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
        'The operation returned a response that was closed when retryIfResult rejected it',
      );
    }
  }

  /** Ends the run. Its caller gets this value, and any rejected result that is still open. */
  end(value?: unknown): void {
    this.#hasEnded = true;
    this.#delivered ??= deliver(value);
    deliver(this.rejected?.value);
    if (!this.#toClose) return;
    for (const stream of this.#toClose.splice(0)) {
      if (!delivered!.has(stream) && !isBeingRead(stream)) closeStream(stream);
    }
  }
}
