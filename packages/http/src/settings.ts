import { createPlan, extendPlan, type Plan } from '@retrykit/core/internal';
import { createBackOff } from './back-off.js';
import { defaultShouldRetry, type HttpFailure } from './failure.js';
import { sendGlobally, type Fetch } from './global-fetch.js';
import type { FetchOptions } from './options.js';
import { REPLY_HANDLING } from './reply.js';
import { buffer } from './response-body.js';

/** Options with their defaults filled in, worked out ahead of the requests that share them. */
export interface FetchSettings extends Pick<
  FetchOptions,
  'name' | 'isRepeatable' | 'hedge' | 'resume'
> {
  readonly fetch: Fetch;
  /** False if `fetch` is the user's own, and not the global one. */
  readonly wrapsGlobal: boolean;
  readonly shouldRetry: (failure: HttpFailure, attempt: number) => boolean;
  readonly maxReplayBytes: number;
  readonly attemptTimeout: number;
  /** Reads the part of a response that must arrive before its attempt counts as a success. */
  readonly readInAttempt: ((response: Response) => Promise<Response>) | undefined;
  /** What guards are told, for a request to this URL. */
  readonly keyOf: (url: string) => string | undefined;
  /** False if the bounds leave room for only one attempt. */
  readonly allowsRetries: boolean;
  readonly origins: readonly string[] | undefined;
  /** Each request adds its name, its signal and its own tests of a failure. */
  readonly plan: Plan;
  /** Used in place of `plan` for a request to one of the `origins`. */
  readonly failoverPlan: Plan | undefined;
}

/** Fills in the defaults and builds the back-off. */
export function createSettings(options: FetchOptions, globalFetch: Fetch): FetchSettings {
  const { name, isRepeatable, hedge, resume, guards, targets, policy } = options;
  return {
    name,
    isRepeatable,
    hedge,
    resume,
    fetch: options.fetch ?? sendGlobally,
    wrapsGlobal: (options.fetch ?? globalFetch) === globalFetch,
    shouldRetry: options.shouldRetry ?? defaultShouldRetry,
    maxReplayBytes: options.maxReplayBytes ?? 8 * 1024 * 1024,
    attemptTimeout: options.attemptTimeout ?? Infinity,
    readInAttempt: options.bufferResponse ? buffer : undefined,
    keyOf: (url) =>
      options.key ?? (guards?.length && URL.canParse(url) ? new URL(url).origin : undefined),
    allowsRetries: maxRetriesOf(options) > 0,
    origins: targets,
    plan: planOf(options, policy || hedge ? 'lengthen' : 'replace'),
    failoverPlan: targets && planOf(options, 'lengthen'),
  };
}

/** A hint may `replace` the delay, as in Restate's client, or `lengthen` it, as in a policy. */
function planOf(options: FetchOptions, hints: 'replace' | 'lengthen'): Plan {
  const { policy, maxDuration = 60_000, respectRetryAfter = true } = options;
  const { attemptTimeout, drain, listeners, guards, retryNested, cost } = options;
  const bounds = policy
    ? { policy }
    : {
        backOff: createBackOff(options, respectRetryAfter && hints === 'replace'),
        maxRetries: maxRetriesOf(options),
        timeout: maxDuration,
      };
  return extendPlan(createPlan(bounds), {
    ...REPLY_HANDLING,
    respectRetryAfter: respectRetryAfter && hints === 'lengthen',
    attemptTimeout,
    drain,
    listeners,
    guards,
    retryNested,
    cost,
    isTimedFromFirstAttempt: true,
  });
}

function maxRetriesOf({ maxAttempts = 6, maxDuration }: FetchOptions): number {
  return maxDuration === 0 ? 0 : maxAttempts - 1;
}
