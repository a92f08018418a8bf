import { describeError } from '../../failures/describe-error.js';
import { isObject } from '../../options/objects.js';
import { refusePromise } from '../../runtime/promises.js';

/**
 * Thrown inside an attempt to end the run with `error` itself. It marks a mistake in the calling
 * code, so it is not retried, recovered or counted by guards.
 */
export class Fatal {
  readonly #error: unknown;

  constructor(error: unknown) {
    this.#error = error;
  }

  get error(): unknown {
    return this.#error;
  }

  /** Unlike `instanceof`, this runs none of a thrown proxy's code. */
  static is(thrown: unknown): thrown is Fatal {
    return isObject(thrown) && #error in thrown;
  }
}

const fatalErrors = new WeakSet<object>();

/** Calls `check` from inside a user's operation. What it throws there counts as a {@link Fatal}. */
export function withoutRetry<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    fatalErrors.add(error as object);
    throw error;
  }
}

/** Whether {@link withoutRetry} has thrown this. */
export function isFatalError(thrown: unknown): boolean {
  return fatalErrors.has(thrown as object);
}

/**
 * Calls a user's synchronous callback. If that throws or returns a promise, throws an error that
 * names its `role` and holds the operation's `failures` too, the last as its cause.
 */
export function callUserCallback<T>(role: string, failures: readonly unknown[], call: () => T): T {
  try {
    return refusePromise(call());
  } catch (fault) {
    throw faultIn(role, fault, failures);
  }
}

/** The error for a user's callback that threw while the run was handling these failures. */
export function faultIn(role: string, fault: unknown, failures: readonly unknown[]): Error {
  const message = `${role} failed: ${describeError(fault)}`;
  if (failures.length === 0) return new AggregateError([fault], message, { cause: fault });
  const cause = failures.at(-1);
  const context = `The operation had failed with ${describeError(cause)}`;
  return new AggregateError([fault, ...failures], `${message}. ${context}`, { cause });
}
