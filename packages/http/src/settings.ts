import { BackOff, retryAfterOf } from '@retrykit/core';
import { createPlan, type Plan } from '@retrykit/core/internal';
import { defaultShouldRetry, HttpStatusError } from './failure.js';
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

const JITTER = 0.2;

/** Fills in the defaults and builds the back-off. */
export function createSettings(options: FetchOptions): FetchSettings {
  const { maxAttempts = 6, maxDuration = 60_000, respectRetryAfter = true } = options;
  const { name, attemptTimeout = Infinity, drain, listeners, guards, retryNested } = options;
  const maxRetries = maxDuration === 0 ? 0 : maxAttempts - 1;
  const delays = options.backOff ?? intervalBackOff(options);
  const backOff = respectRetryAfter ? withServerHints(delays) : delays;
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
      backOff,
      maxRetries,
      timeout: maxDuration,
      attemptTimeout,
      drain,
      listeners,
      guards,
      retryNested,
    }),
  };
}

function intervalBackOff(options: FetchOptions): BackOff {
  const { initialInterval = 250, exponentiationFactor = 2, maxInterval = 3000 } = options;
  const cap = Math.min(maxInterval, Number.MAX_SAFE_INTEGER);
  return BackOff.from(function* () {
    for (let base = initialInterval; ; base *= exponentiationFactor) {
      base = Math.min(base, cap);
      const [low, high] = [Math.round(base * (1 - JITTER)), Math.min(base * (1 + JITTER), cap)];
      yield Math.min(Math.round(low + Math.random() * (high - low)), high);
    }
  });
}

/** A server that asks for no wait twice in a row gets the back-off, or it would be flooded. */
function withServerHints(delays: BackOff): BackOff {
  return {
    start() {
      let previous: number | undefined;
      const findHint = (error: unknown): number | undefined => {
        const hint = error instanceof HttpStatusError ? retryAfterOf(error) : undefined;
        const isRepeatedZero = hint === 0 && previous === 0;
        previous = hint;
        return isRepeatedZero ? undefined : hint;
      };
      return BackOff.from(delays).withHint(findHint).start();
    },
  };
}
