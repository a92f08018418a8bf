import { hasMethod, wrongType } from '../values/options.js';
import { ignore } from '../values/promises.js';
import { isObject } from '../values/describe.js';
import type { Attempt, RetryableOperation } from './attempt.js';
import { Halt } from './faults.js';
import type { StreamSource } from './retry-options.js';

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

  constructor(attempt: Attempt) {
    this.attempt = attempt;
  }

  /** Opens the source and returns its first item. */
  async open(operation: RetryableOperation<unknown>): Promise<unknown> {
    const source = await operation(this.attempt);
    if (!isStreamSource(source)) {
      throw new Halt(wrongType('The source of a stream', 'an async iterable', source));
    }
    this.#iterator = iterate(source);

    const { signal } = this.attempt;
    const discard = (): void => {
      this.close().catch(ignore);
      // A Node stream's iterator ignores `return` before its first read and during one.
      if (isObject(source) && typeof source.destroy === 'function') source.destroy();
    };
    if (signal.aborted) return discard();
    signal.addEventListener('abort', discard);
    await this.advance(undefined);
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
    next: () => reader.read() as Promise<IteratorResult<unknown>>,
    return: () => reader.cancel().then(() => ({ done: true, value: undefined })),
  };
}
