import type { RetryContext } from './api/context.js';
import type { Attempt, Work } from './engine/attempt.js';
import { Fatal } from './engine/faults.js';
import { describeError } from './failures/describe-error.js';
import { wrongType } from './options/readers.js';

/** A batch that stopped before all of it was sent. */
export class BatchError<Item = unknown> extends Error {
  /** Always `'BatchError'`. */
  override readonly name = 'BatchError';
  /** The items that were not confirmed. */
  readonly remaining: Item[];
  /** How many were. */
  readonly confirmedCount: number;

  /** Describes a batch of `total` items, whose last failure is the `cause`. */
  constructor(remaining: Item[], total: number, cause: unknown) {
    super(`${remaining.length} of ${total} items were not confirmed: ${describeError(cause)}`, {
      cause,
    });
    this.remaining = remaining;
    this.confirmedCount = total - remaining.length;
  }
}

type Send = (items: unknown[], context: RetryContext) => unknown;

/** The work of sending a batch. Each attempt sends what is left. */
export class Batch implements Work {
  /** The items that no attempt has confirmed. */
  remaining: unknown[];

  readonly #send: Send;

  constructor(items: readonly unknown[], send: Send) {
    this.remaining = [...items];
    this.#send = send;
  }

  get name(): string {
    return this.#send.name || 'batch';
  }

  /** What an attempt that returned has failed with, if it has left any items. */
  get failure(): Error | undefined {
    const { length } = this.remaining;
    return length > 0 ? new Error(`send left ${length} of its items unsent`) : undefined;
  }

  async attempt(attempt: Attempt): Promise<void> {
    const [sent, send] = [this.remaining, this.#send];
    if (sent.length === 0) return;
    const left = await send([...sent], attempt.context);
    if (!Array.isArray(left) || left.length > sent.length) {
      const expected =
        'an array of the items that are still to send, and no more than it was given';
      throw new Fatal(wrongType('What send returns', expected, left));
    }
    if (left.length < sent.length) attempt.reportProgress();
    // Other items are another request.
    if (left.length < this.remaining.length) attempt.history.idempotencyKey = undefined;
    // An attempt that timed out may answer late. That counts unless another has got further.
    if (left.length <= this.remaining.length) this.remaining = [...left];
  }
}
