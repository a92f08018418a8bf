import type { RetryContext } from '../api/context.js';
import { AttemptTimeoutError } from '../api/errors.js';
import type { Attempt, Operation } from '../engine/attempts/attempt.js';
import { callUserCallback, Fatal } from '../engine/steps/faults.js';
import { failed, succeeded, type Outcome } from '../engine/steps/outcome.js';
import { readPositiveBound } from '../options/duration.js';
import { hasMethod } from '../options/objects.js';
import type { OptionsRead } from '../options/read-options.js';
import { readFunction, wrongType } from '../options/readers.js';
import { findAborted } from '../runtime/abort.js';
import { interruptible } from '../runtime/race.js';
import { startTimer } from '../runtime/timer.js';
import { isStreamSource, OpenSource } from './stream-source.js';

/** How the options that only a stream has are checked. */
export const STREAM_READERS = {
  resume: readFunction<(lastItem: unknown, context: RetryContext) => unknown>,
  commitWhen: readFunction<(item: unknown) => boolean>,
  idleTimeout: readPositiveBound,
};

/** The options that only a stream has, checked. */
export type StreamSettings = OptionsRead<typeof STREAM_READERS>;

const MAX_HELD_ITEMS = 1000;

/** Reads one source of a stream, opened by an attempt or by `recover`. */
export class StreamReader {
  readonly attempt: Attempt;
  /** The item that the consumer was given last. */
  lastItem: unknown;

  readonly #settings: StreamSettings;
  #source: OpenSource | undefined;
  /** What has been read and not yet handed on. */
  readonly #held: IteratorResult<unknown>[] = [];

  constructor(attempt: Attempt, settings: StreamSettings) {
    this.attempt = attempt;
    this.#settings = settings;
  }

  /**
   * Opens the source, and reads up to the first item that passes `commitWhen`, which it returns.
   * `opened` holds the sources of earlier attempts.
   */
  async open(opener: Operation, opened: WeakSet<object>): Promise<unknown> {
    const isReopened = await this.#unlessIdle(this.#connect(opener, opened));
    let latest: IteratorResult<unknown>;
    do {
      latest = await this.#read(undefined);
    } while (
      this.#held.push(latest) < MAX_HELD_ITEMS &&
      !latest.done &&
      !this.#commits(latest.value)
    );
    // A generator that has failed reports `done` when it is read again. That is no success.
    if (isReopened && this.#held[0]!.done) throw new Fatal(this.attempt.context.lastException);
    this.attempt.keepOpen();
    return latest.value;
  }

  /** Yields the open source's items, and returns how it ended. */
  async *readOn(): AsyncGenerator<unknown, Outcome, unknown> {
    for (let sent: unknown; ;) {
      let latest: IteratorResult<unknown>;
      try {
        this.attempt.signal.throwIfAborted();
        latest = this.#held.shift() ?? (await this.#read(sent));
      } catch (error) {
        return failed(error);
      }
      if (latest.done) return succeeded(latest.value);
      sent = yield (this.lastItem = latest.value);
    }
  }

  /** Ends the attempt as a success, unless it has ended otherwise, and closes the source. */
  async close(): Promise<void> {
    this.attempt.end('success');
    await this.#source?.close();
  }

  /** Resolves with whether the source is a one-shot one that was opened before. */
  async #connect(opener: Operation, opened: WeakSet<object>): Promise<boolean> {
    const { signal, plan } = this.attempt;
    const given = await opener.attempt(this.attempt);
    if (!isStreamSource(given)) {
      throw new Fatal(wrongType('The source of a stream', 'an async iterable', given));
    }
    const isReopened =
      opened.has(given) && (hasMethod(given, 'next') || hasMethod(given, 'getReader'));
    opened.add(given);
    const source = (this.#source = new OpenSource(given));
    if (signal.aborted) source.destroy();
    signal.addEventListener('abort', () => {
      source.destroy();
      // End the attempt now, since the consumer may never ask for another item.
      if (this.attempt.isKeptOpen && findAborted(plan.signals)) this.attempt.end('abandoned');
    });
    return isReopened;
  }

  #read(sent: unknown): Promise<IteratorResult<unknown>> {
    const { signal } = this.attempt;
    signal.throwIfAborted();
    // A generator's body runs in its reads, so they too are the attempt's work.
    const reading = this.attempt.enter({ attempt: () => this.#source!.read(sent) });
    return interruptible(this.#unlessIdle(reading as Promise<IteratorResult<unknown>>), [signal]);
  }

  #unlessIdle<T>(work: Promise<T>): Promise<T> {
    const { idleTimeout = Infinity } = this.#settings;
    if (idleTimeout === Infinity) return work;
    const cancelTimer = startTimer(idleTimeout, () =>
      this.attempt.abort(new AttemptTimeoutError(idleTimeout)),
    );
    return interruptible(work, [this.attempt.signal]).finally(cancelTimer);
  }

  #commits(item: unknown): boolean {
    const { commitWhen } = this.#settings;
    try {
      return !commitWhen || callUserCallback('commitWhen', [], () => commitWhen(item));
    } catch (fault) {
      this.#source!.destroy();
      throw new Fatal(fault);
    }
  }
}
