import type { StreamSource } from '../api/options.js';
import { hasMethod } from '../options/objects.js';
import { ignore } from '../runtime/promises.js';
import { closeStream, isNodeStream, muteErrors } from '../runtime/streams.js';

/** One opened source: an iterable, a Node stream or a web stream. */
export class OpenSource {
  readonly #source: StreamSource<unknown>;
  #iterator: AsyncIterator<unknown> | Iterator<unknown> | undefined;

  constructor(source: StreamSource<unknown>) {
    muteErrors(source);
    this.#source = source;
    this.#iterator = iterate(source);
  }

  /** Reads the next item or the end, passing on what the consumer gave to `next`. */
  async read(sent?: unknown): Promise<IteratorResult<unknown>> {
    try {
      const result = await this.#iterator!.next(sent);
      if (result.done) this.#iterator = undefined;
      return result;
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

  /** Closes the source without waiting for it, even in the middle of a read. */
  destroy(): void {
    this.close().catch(ignore);
    // A Node stream's iterator ignores `return` before its first read and during one.
    if (isNodeStream(this.#source)) closeStream(this.#source);
  }
}

/** True for what a stream can be read from. Text is iterable too, but is never meant so. */
export function isStreamSource(value: unknown): value is StreamSource<unknown> {
  return hasMethod(value, Symbol.asyncIterator) || hasMethod(value, Symbol.iterator);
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
