import { offAbort, onAbort } from '../runtime/abort.js';
import { startTimer } from '../runtime/timer.js';
import { ignore } from '../runtime/promises.js';
import { release } from '../runtime/release.js';
import { AttemptTimeoutError } from '../api/errors.js';

/** What an operation is told about the attempt it is making. */
export interface RetryContext {
  /** 0 on the first attempt, 1 on the first retry, and so on. */
  readonly retryCount: number;
  /** What the attempt before this one failed with. */
  readonly lastException: unknown;
  /** Aborts if the run is aborted or `attemptTimeout` passes while this attempt lasts. */
  readonly signal: AbortSignal;
}

/** The work to retry. It is called once per attempt. */
export type RetryableOperation<T> = (context: RetryContext) => T | PromiseLike<T>;

/** One call of the operation. */
export class Attempt implements RetryContext {
  readonly retryCount: number;
  readonly lastException: unknown;
  // Made on demand, since a controller costs many times more than all the rest of a run.
  #controller: AbortController | undefined;

  constructor(retryCount: number, lastException: unknown) {
    this.retryCount = retryCount;
    this.lastException = lastException;
  }

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  /** Aborts this attempt's signal. */
  abort(reason: unknown): void {
    (this.#controller ??= new AbortController()).abort(reason);
  }

  /** Calls the operation, turning a synchronous throw into a rejection. */
  call(operation: (attempt: Attempt) => unknown): Promise<unknown> {
    try {
      return Promise.resolve(operation(this));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  /** Calls the operation, and rejects without waiting for it on an abort or after the timeout. */
  race(
    operation: (attempt: Attempt) => unknown,
    signals: readonly AbortSignal[],
    timeout: number,
  ): Promise<unknown> {
    if (signals.length === 0 && timeout === Infinity) return this.call(operation);
    return new Promise((resolve, reject) => {
      let isInterrupted = false;
      const finish = (outcome: unknown): unknown => {
        offAbort(signals, interrupt);
        cancelTimer();
        if (isInterrupted) release(outcome);
        return outcome;
      };
      const fail = (error: unknown): void => reject(finish(error));
      const interrupt = (reason: unknown): void => {
        fail(reason);
        isInterrupted = true;
        this.abort(reason);
      };
      onAbort(signals, interrupt);
      const cancelTimer =
        timeout === Infinity
          ? ignore
          : startTimer(timeout, () => interrupt(new AttemptTimeoutError(timeout)));
      // V8 follows only a bare `resolve` to the caller when it builds an async stack trace.
      this.call(operation).then(finish, fail).then(resolve);
    });
  }
}
