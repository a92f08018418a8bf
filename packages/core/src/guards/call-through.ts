import { ASK_AGAIN, isRefusal, type RetryGuard } from '../api/guard.js';
import { propertyOf } from '../options/objects.js';
import { readOptions } from '../options/read-options.js';
import { readCost, readFunction, readSignal, type NumberInput } from '../options/readers.js';
import { isThenable } from '../runtime/promises.js';

/** The options of a limiter's `execute`. */
export interface LimiterCallOptions {
  /** Cancels the wait, which rejects with its reason. */
  signal?: AbortSignal | undefined;
  /** What the call takes from a `RateLimiter` that counts cost. Default: 1. */
  cost?: NumberInput | undefined;
}

const READERS = { signal: readSignal, cost: readCost };

/** A built-in guard, for which `info` is optional. */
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
  const info =
    options === undefined ? undefined : readOptions('A limiter’s execute', options, READERS);
  const signal = info?.signal;
  signal?.throwIfAborted();
  const asked = guard.admit('first-attempt', info);
  const answer = isThenable(asked) ? await asked : asked;
  if (isRefusal(answer)) throw answer.error;
  if (signal?.aborted) {
    answer.settle('unused');
    throw signal.reason;
  }
  if (answer.confirm?.() === ASK_AGAIN) {
    answer.settle('unused');
    return callThrough(guard, operation, options);
  }
  try {
    const result = await operation();
    answer.settle('success');
    return result;
  } catch (error) {
    answer.settle(propertyOf(error, 'name') === 'AbortError' ? 'abandoned' : 'failure', error);
    throw error;
  }
}
