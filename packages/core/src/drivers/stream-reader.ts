import { hasMethod, wrongType } from '../options/readers.js';
import { ignore } from '../runtime/promises.js';
import { release, type NodeStream } from '../runtime/release.js';
import type { Attempt, RetryableOperation } from '../engine/attempt.js';
import { Halt } from '../engine/faults.js';
import type { StreamSource } from '../api/options.js';

/** True for what a stream can be read from. Text is iterable too, but is never meant so. */
export function isStreamSource(value: unknown): value is StreamSource<unknown> {
  return hasMethod(value, Symbol.asyncIterator) || hasMethod(value, Symbol.iterator);
}

/** Reads the source that one attempt opens, and lets go of it if that attempt is aborted. */
export class StreamReader {
  readonly attempt: Attempt;
  /** The latest item, or the end. */
  step: IteratorResult<unknown> = { done: true, value: undefined };
  #iterator: AsyncIterator<unknown> | Iterator<unknown> | undefined;

  readonly #opened: WeakSet<object>;

  /** `opened` holds the sources of the stream's earlier attempts. */
  constructor(attempt: Attempt, opened: WeakSet<object>) {
    this.attempt = attempt;
    this.#opened = opened;
  }

  /** Opens the source and returns its first item. */
  async open(operation: RetryableOperation<unknown>): Promise<unknown> {
    const source = await operation(this.attempt);
    if (!isStreamSource(source)) {
      throw new Halt(wrongType('The source of a stream', 'an async iterable', source));
    }
    const { signal, lastException } = this.attempt;
    // A Node stream reports a failure twice: to its reader, and as an event that must be heard.
    if (hasMethod(source, 'pipe')) (source as unknown as NodeStream).on('error', ignore);
    this.#iterator = iterate(source);
    const isOneShot = hasMethod(source, 'next') || hasMethod(source, 'getReader');
    const isReopened = isOneShot && this.#opened.has(source);
    this.#opened.add(source);

    const discard = (): void => {
      this.close().catch(ignore);
      // A Node stream's iterator ignores `return` before its first read and during one.
      release(source);
    };
    if (signal.aborted) return discard();
    signal.addEventListener('abort', discard);
    await this.advance(undefined);
    // A source that has failed once is only pretending to be at its end.
    if (isReopened && this.step.done) throw new Halt(lastException);
    return this.step.value;
  }

  /** Reads the next step, passing on what the consumer gave to `next`. */
  async advance(sent: unknown): Promise<void> {
    try {
      this.step = await this.#iterator!.next(sent);
      if (this.step.done) this.#iterator = undefined;
    } catch (error) {
      this.#iterator = undefined;
      throw error;
    }
  }

  /** Closes the source, unless it has ended or failed. */
  async close(): Promise<void> {
    const iterator = this.#iterator;
    this.#iterator = undefined;
    await iterator?.return?.();
  }
}

function iterate(source: StreamSource<unknown>): AsyncIterator<unknown> | Iterator<unknown> {
  if (!hasMethod(source, 'getReader')) {
    return Symbol.asyncIterator in source
      ? source[Symbol.asyncIterator]()
      : source[Symbol.iterator]();
  }
  // A web stream's own iterator would wait for a stalled read before it cancels.
  const reader = (source as ReadableStream).getReader();
  return {
    next: () =>
      reader.read().catch((error: unknown) => {
        reader.releaseLock();
        throw error;
      }) as Promise<IteratorResult<unknown>>,
    return: async () => {
      const cancelled = reader.cancel();
      reader.releaseLock();
      await cancelled;
      return { done: true, value: undefined };
    },
  };
}
