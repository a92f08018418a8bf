import type { RetryContext } from '../api/context.js';
import type { Attempt, Work } from '../engine/attempts/attempt.js';

const repeatables = new WeakSet<object>();

/** Declares that the operation may be repeated, whatever unkeyed requests it sends. */
export function asRepeatable<Operation extends object>(operation: Operation): Operation {
  repeatables.add(operation);
  return operation;
}

/** The work of calling a user's operation with each attempt's context. */
export class OperationWork implements Work {
  readonly failsWith: 'exception' | 'last-error';
  readonly #operation: (context: RetryContext) => unknown;

  /** The operation may expect any type of target, which its caller has matched with `targets`. */
  constructor(
    operation: (context: RetryContext<never>) => unknown,
    failsWith: OperationWork['failsWith'] = 'last-error',
  ) {
    this.failsWith = failsWith;
    this.#operation = operation as (context: RetryContext) => unknown;
  }

  get allowsFastPath(): boolean {
    return true;
  }

  get isRepeatable(): boolean {
    return repeatables.has(this.#operation);
  }

  get name(): string {
    return this.#operation.name;
  }

  attempt({ context }: Attempt): unknown {
    const operation = this.#operation;
    return operation(context);
  }
}
