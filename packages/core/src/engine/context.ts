import type { RetryContext } from '../api/context.js';

type Source = Pick<RetryContext, 'signal' | 'idempotencyKey'>;

/** What a user's operation sees of its attempt: the documented members and nothing else. */
export class Context implements RetryContext {
  readonly retryCount: number;
  readonly lastException: unknown;
  readonly #attempt: Source;

  constructor(attempt: Source, retryCount: number, lastException: unknown) {
    this.retryCount = retryCount;
    this.lastException = lastException;
    this.#attempt = attempt;
  }

  // These two are made on demand, since each costs more than all the rest of a run.

  get signal(): AbortSignal {
    return this.#attempt.signal;
  }

  get idempotencyKey(): string {
    return this.#attempt.idempotencyKey;
  }
}
