import type { RetryListener } from '../../api/listener.js';
import type { RetryOptions } from '../../api/options.js';

/** The option `onRetry`. */
export type OnRetry = NonNullable<RetryOptions['onRetry']>;

/** The listener that the option `onRetry` is short for. */
export function listenerFor(onRetry: OnRetry): RetryListener {
  return {
    onBackOff: ({ lastException, retryCount }, delay) =>
      onRetry(lastException, { retryCount: retryCount + 1, delay }),
  };
}
