import { createPlan, obeyingHints, type Attempt, type Plan } from '@retrykit/core/internal';
import { createBackOff } from './back-off.js';
import { defaultShouldRetry, type HttpFailure } from './failure.js';
import type { Origins } from './failover.js';
import { sendGlobally, type Fetch } from './global-fetch.js';
import type { RequestSummary } from './idempotency.js';
import type { FetchOptions } from './options.js';
import { buffer } from './response-body.js';

/** Gives the headers to add to an attempt that follows this many earlier ones. */
export type HeadersOfAttempt = (request: RequestSummary, earlier: number) => Record<string, string>;

/** Options with their defaults filled in, worked out ahead of the requests that share them. */
export interface FetchSettings extends Pick<FetchOptions, 'isRepeatable' | 'hedge' | 'resume'> {
  readonly fetch: Fetch;
  /** Whether `fetch` is the user's own, and not the global one. */
  readonly hasOwnFetch: boolean;
  readonly headersOfAttempt: HeadersOfAttempt | undefined;
  readonly shouldRetry: (failure: HttpFailure, attempt: number) => boolean;
  readonly maxReplayBytes: number;
  readonly attemptTimeout: number;
  /** Reads the part of a response that must arrive before its attempt counts as a success. */
  readonly readInAttempt: ((response: Response, attempt: Attempt) => Promise<Response>) | undefined;
  /** False if the bounds leave room for only one attempt. */
  readonly allowsRetries: boolean;
  readonly origins: Origins | undefined;
  /** Each request adds its signal and its targets. */
  readonly plan: Plan;
  /** Used in place of `plan` for a request to one of the `origins`. */
  readonly failoverPlan: Plan | undefined;
}

/** Fills in the defaults and builds the back-off. */
export function createSettings(
  options: FetchOptions,
  globalFetch: Fetch,
  headersOfAttempt?: HeadersOfAttempt,
): FetchSettings {
  const { isRepeatable, hedge, resume, targets, policy } = options;
  return {
    isRepeatable,
    hedge,
    resume,
    fetch: options.fetch ?? sendGlobally,
    hasOwnFetch: (options.fetch ?? globalFetch) !== globalFetch,
    headersOfAttempt,
    shouldRetry: options.shouldRetry ?? defaultShouldRetry,
    maxReplayBytes: options.maxReplayBytes ?? 8 * 1024 * 1024,
    attemptTimeout: options.attemptTimeout ?? Infinity,
    readInAttempt: options.bufferResponse ? buffer : undefined,
    allowsRetries: maxRetriesOf(options) > 0,
    origins: targets,
    plan: planOf(options, policy || hedge ? 'lengthen' : 'replace'),
    failoverPlan: targets && planOf(options, 'lengthen'),
  };
}

/** A hint may `replace` the delay, as in Restate's client, or `lengthen` it, as in a policy. */
function planOf(options: FetchOptions, hints: 'replace' | 'lengthen'): Plan {
  const { policy, maxDuration = 60_000, respectRetryAfter = true } = options;
  const { name, attemptTimeout, drain, listeners, guards, retryNested, key, cost } = options;
  const runOptions = { name, attemptTimeout, drain, listeners, guards, retryNested, key, cost };
  const plan = policy
    ? createPlan({ ...runOptions, policy })
    : createPlan({
        ...runOptions,
        backOff: createBackOff(options, respectRetryAfter && hints === 'replace'),
        maxRetries: maxRetriesOf(options),
        timeout: maxDuration,
      });
  return obeyingHints(plan, respectRetryAfter && hints === 'lengthen');
}

function maxRetriesOf({ maxAttempts = 6, maxDuration }: FetchOptions): number {
  return maxDuration === 0 ? 0 : maxAttempts - 1;
}
