import type { RetryContext } from '../api/context.js';
import type { Attempt, Work } from '../engine/attempt.js';

/** The work of calling a user's operation with each attempt's context. */
export class OperationWork implements Work {
  readonly #operation: (context: RetryContext) => unknown;

  constructor(operation: (context: RetryContext) => unknown) {
    this.#operation = operation;
  }

  get name(): string {
    return this.#operation.name;
  }

  attempt({ context }: Attempt): unknown {
    const operation = this.#operation;
    return operation(context);
  }
}
