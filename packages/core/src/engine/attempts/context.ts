import type { RetryContext } from '../../api/context.js';
import type { RetryTarget } from '../../targets/target.js';

type Source = Pick<RetryContext, 'signal' | 'idempotencyKey' | 'reportProgress' | 'reportCost'> & {
  expectCost(): void;
};

/** What a user's operation sees of its attempt: the documented members and nothing else. */
export class Context implements RetryContext {
  readonly retryCount: number;
  readonly lastException: unknown;
  readonly target: RetryTarget | undefined;
  readonly #attempt: Source;

  constructor(attempt: Source, retryCount: number, lastException?: unknown, target?: RetryTarget) {
    this.retryCount = retryCount;
    this.lastException = lastException;
    this.target = target;
    this.#attempt = attempt;
  }

  // These are made on demand, since a signal or a key costs more than all the rest of a run.

  get signal(): AbortSignal {
    return this.#attempt.signal;
  }

  get idempotencyKey(): string {
    return this.#attempt.idempotencyKey;
  }

  get reportProgress(): () => void {
    return () => this.#attempt.reportProgress();
  }

  get reportCost(): RetryContext['reportCost'] {
    this.#attempt.expectCost();
    return (cost) => this.#attempt.reportCost(cost);
  }
}
