import { isRefusal, type RetryGuard } from '../api/guard.js';
import { propertyOf } from '../options/objects.js';
import { readOptions } from '../options/read-options.js';
import { readFunction, readSignal } from '../options/readers.js';
import { isThenable } from '../runtime/promises.js';

/** The options of a limiter's `execute`. */
export interface LimiterCallOptions {
  /** Cancels the wait, which rejects with its reason. */
  signal?: AbortSignal | undefined;
}

/** One of our own guards, which needs to be told nothing about a call. */
interface OwnGuard {
  admit(
    step: RetryGuard.Step,
    info?: Partial<RetryGuard.Info>,
  ): RetryGuard.Answer | Promise<RetryGuard.Answer>;
}

/** Makes one call through a guard, with no retry. An error named `AbortError` is no failure. */
export async function callThrough<T>(
  guard: OwnGuard,
  operation: () => T | PromiseLike<T>,
  options?: LimiterCallOptions,
): Promise<T> {
  readFunction('operation', operation);
  const signal = options === undefined ? undefined : readCallSignal(options);
  signal?.throwIfAborted();
  const asked = guard.admit('first-attempt', signal && { signal });
  const answer = isThenable(asked) ? await asked : asked;
  if (isRefusal(answer)) throw answer.error;
  if (signal?.aborted) {
    answer.settle('unused');
    throw signal.reason;
  }
  answer.confirm?.();
  try {
    const result = await operation();
    answer.settle('success');
    return result;
  } catch (error) {
    answer.settle(propertyOf(error, 'name') === 'AbortError' ? 'abandoned' : 'failure', error);
    throw error;
  }
}

function readCallSignal(options: LimiterCallOptions): AbortSignal | undefined {
  return readOptions('A limiter’s execute', options, { signal: readSignal }).signal;
}
