import { isSafeToRepeat, isTransient, RetryException, type RetryListener } from '@retrykit/core';
import { isObject, stopsByException } from '@retrykit/core/internal';

/**
 * What runs did about an error. It was `retried`, or would have been but for a guard or a limit. It
 * is `unsafe` if it was not retried because the call may have had its effect.
 */
export type Ending = 'retried' | 'unsafe' | 'not-retried';

const lastErrors = new WeakSet<object>();

/** Whether a run in some handler's scope has ended with this error. */
export function isLastError(error: object): boolean {
  return lastErrors.has(error);
}

/** The error that `invoke` would have thrown, where `execute` has thrown this one. */
export function unwrap(error: unknown): unknown {
  const isWrapper = error instanceof RetryException && error.exceptions.length > 0;
  return isWrapper ? unwrap(error.cause) : error;
}

/** Listens to the runs of one scope, since their last errors do not show how they ended. */
export class Endings implements RetryListener {
  /** Whether a run has begun to wait for a retry. */
  hasRetried = false;

  readonly #byError = new WeakMap<object, Ending>();

  onBackOff(): void {
    this.hasRetried = true;
  }

  onRetryPolicyTimeout(_state: unknown, exception: RetryException): void {
    this.#record(exception);
  }

  onRetryPolicyExhaustion(_state: unknown, exception: RetryException): void {
    this.#record(exception);
  }

  /** How the runs that threw this error ended, if any did. */
  of(error: unknown): Ending | undefined {
    return this.#byError.get(Object(unwrap(error))) ?? endingOfUnseen(error);
  }

  #record(exception: RetryException): void {
    const error = unwrap(exception);
    if (!isObject(error)) return;
    this.#byError.set(error, endingOf(exception, this.#byError.get(error)));
    lastErrors.add(error);
  }
}

/** For a run outside the scope, which shows its ending only if it throws a `RetryException`. */
export function endingOfUnseen(error: unknown): Ending | undefined {
  return error instanceof RetryException ? endingOf(error, endingOfUnseen(error.cause)) : undefined;
}

/** `inner` is the ending of a run inside this one, which threw the same error. */
function endingOf(exception: RetryException, inner: Ending | undefined): Ending {
  const { reason, retryCount, cause } = exception;
  const by = stopsByException.get(exception)?.by;
  if (reason === 'exhausted' && retryCount === 0) return inner ?? 'not-retried';
  if (reason !== 'not-retryable' || by === 'inner-run') return 'retried';
  // The work could not be repeated, as after a payment.
  if (by !== 'policy') return 'unsafe';
  return inner ?? (isTransient(cause) && !isSafeToRepeat(cause) ? 'unsafe' : 'not-retried');
}
