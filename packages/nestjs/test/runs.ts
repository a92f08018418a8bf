import {
  RetryPolicy,
  RetryTemplate,
  type CallOptions,
  type RetryableOperation,
  type RetryException,
} from '@retrykit/core';

export function fail(): never {
  throw new Error('secret');
}

/** Three attempts, this many milliseconds apart. */
export function threeAttempts(delay = 0): RetryTemplate {
  return new RetryTemplate(RetryPolicy.builder().maxRetries(2).delay(delay).build());
}

export const HOUR = 3_600_000;

/** How a run of three attempts that all fail ends, as in `exhausted after 3`. */
export function ending(
  delay = 0,
  operation: RetryableOperation<never> = fail,
  options?: CallOptions<never>,
): Promise<string> {
  return threeAttempts(delay)
    .execute(operation, options)
    .catch(({ reason, retryCount }: RetryException) => `${reason} after ${retryCount + 1}`);
}

export function deferred<T = void>() {
  let resolve!: (value: T | Promise<T>) => void;
  const promise = new Promise<T>((settle) => (resolve = settle));
  return { promise, resolve };
}

/** Options for a run, and a promise that settles once that run is in its first wait. */
export function watchWait() {
  const { promise, resolve } = deferred();
  return { waiting: promise, options: { listeners: [{ onBackOff: () => setImmediate(resolve) }] } };
}

/** An operation that fails once `finish` is called. */
export function heldAttempt() {
  const [started, finished] = [deferred<AbortSignal>(), deferred()];
  const operation: RetryableOperation<never> = ({ signal }) => {
    started.resolve(signal);
    return finished.promise.then(fail);
  };
  return { operation, started: started.promise, finish: () => finished.resolve() };
}
