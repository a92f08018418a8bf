import type { RetryContext } from '../api/context.js';
import type { Attempt } from '../engine/attempt.js';
import { Fatal, faultIn } from '../engine/faults.js';
import type { Plan } from '../engine/plan.js';
import { failed, succeeded, type Outcome } from '../engine/steps.js';
import { hasMethod } from '../options/objects.js';
import { wrongType } from '../options/readers.js';
import { findAborted, throwIfAborted } from '../runtime/abort.js';
import { interruptible } from '../runtime/race.js';
import { isStreamSource, OpenSource } from './stream-source.js';

/** Opens the source of a stream, once per attempt. */
export type Open = (context: RetryContext) => unknown;

/** A source that has given its first item, or has turned out to be empty. */
interface Reading {
  /** None if the source came from `recover`. */
  readonly attempt?: Attempt;
  readonly source: OpenSource;
  latest: IteratorResult<unknown>;
}

/** Reads the sources that one stream's attempts open. An attempt lasts as long as its source. */
export class StreamReader {
  readonly #signals: readonly AbortSignal[];
  readonly #opened = new WeakSet<object>();
  #reading: Reading | undefined;

  constructor(signals: readonly AbortSignal[]) {
    this.#signals = signals;
  }

  /** The attempt whose source is being read, unless that came from `recover`. */
  get attempt(): Attempt | undefined {
    return this.#reading!.attempt;
  }

  get lastItem(): unknown {
    return this.#reading!.latest.value;
  }

  /** The operation of an attempt: opens a source, and returns its first item. */
  async open(open: Open, attempt: Attempt): Promise<unknown> {
    const given = await open(attempt);
    if (!isStreamSource(given)) {
      throw new Fatal(wrongType('The source of a stream', 'an async iterable', given));
    }
    const isOneShot = hasMethod(given, 'next') || hasMethod(given, 'getReader');
    const isReopened = isOneShot && this.#opened.has(given);
    this.#opened.add(given);

    const source = new OpenSource(given);
    if (attempt.signal.aborted) return source.destroy();
    attempt.signal.addEventListener('abort', () => {
      source.destroy();
      if (attempt === this.#reading?.attempt) attempt.end('abandoned');
    });
    const latest = await source.read();
    // A source that has failed once is only pretending to be at its end.
    if (isReopened && latest.done) throw new Fatal(attempt.lastException);
    if (!attempt.isOver) this.#reading = { attempt, source, latest };
    attempt.keepOpen();
    return latest.value;
  }

  /** The plan's `recover`, as one that opens the items which it gives. */
  recoverWith(plan: Plan): Plan['recover'] {
    return async (error, exception) => {
      const items = await plan.recover!(error, exception);
      if (!isStreamSource(items)) {
        const fault = wrongType('its result', 'an iterable of the remaining items', items);
        throw faultIn('The stream’s recover', fault, exception.exceptions);
      }
      const source = new OpenSource(items);
      if (findAborted(this.#signals)) return source.destroy();
      this.#reading = { source, latest: { done: true, value: undefined } };
      this.#reading.latest = await source.read();
    };
  }

  /** Yields the open source's items, and returns how it ended. */
  async *readOn(): AsyncGenerator<unknown, Outcome, unknown> {
    const reading = this.#reading!;
    while (!reading.latest.done) {
      const sent = yield reading.latest.value;
      try {
        throwIfAborted(this.#signals);
        reading.latest = await interruptible(reading.source.read(sent), this.#signals);
      } catch (error) {
        return failed(error);
      }
    }
    return succeeded(reading.latest.value);
  }

  /** Ends the attempt as a success, unless it has ended otherwise, and closes its source. */
  async close(): Promise<void> {
    this.#reading?.attempt?.end('success');
    if (findAborted(this.#signals)) this.#reading?.source.destroy();
    else await this.#reading?.source.close();
  }
}
