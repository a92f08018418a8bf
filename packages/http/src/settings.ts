import { createPlan, type Plan } from '@retrykit/core/internal';
import { createBackOff } from './back-off.js';
import { defaultShouldRetry } from './failure.js';
import { sendGlobally } from './global-fetch.js';
import type { FetchOptions } from './options.js';
import { REPLY_HANDLING } from './reply.js';

/** Options with their defaults filled in, worked out ahead of the requests that share them. */
export interface FetchSettings extends Required<
  Pick<
    FetchOptions,
    'fetch' | 'shouldRetry' | 'bufferResponse' | 'maxReplayBytes' | 'attemptTimeout'
  >
> {
  readonly name: string | undefined;
  /** What guards are told, for a request to this URL. */
  readonly keyOf: (url: string) => string | undefined;
  readonly isRepeatable: FetchOptions['isRepeatable'];
  /** False if the bounds leave room for only one attempt. */
  readonly allowsRetries: boolean;
  /** Each request adds its name, its signal and its own tests of a failure. */
  readonly plan: Plan;
}

/** Fills in the defaults and builds the back-off. */
export function createSettings(options: FetchOptions): FetchSettings {
  const { maxAttempts = 6, maxDuration = 60_000 } = options;
  const { name, attemptTimeout = Infinity, drain, listeners, guards, retryNested } = options;
  const maxRetries = maxDuration === 0 ? 0 : maxAttempts - 1;
  return {
    name,
    keyOf: (url) =>
      options.key ?? (guards?.length && URL.canParse(url) ? new URL(url).origin : undefined),
    attemptTimeout,
    fetch: options.fetch ?? sendGlobally,
    shouldRetry: options.shouldRetry ?? defaultShouldRetry,
    isRepeatable: options.isRepeatable,
    bufferResponse: options.bufferResponse ?? false,
    maxReplayBytes: options.maxReplayBytes ?? 8 * 1024 * 1024,
    allowsRetries: maxRetries > 0,
    plan: createPlan({
      ...REPLY_HANDLING,
      backOff: createBackOff(options),
      maxRetries,
      timeout: maxDuration,
      attemptTimeout,
      drain,
      listeners,
      guards,
      retryNested,
      cost: options.cost,
      isTimedFromFirstAttempt: true,
    }),
  };
}
