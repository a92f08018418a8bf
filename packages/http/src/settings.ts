import type { Attempt, Plan } from '@retrykit/core/internal';
import { defaultShouldRetry, type HttpFailure } from './failure.js';
import { readOrigins, type Origins } from './failover.js';
import { sendGlobally, type Fetch } from './global-fetch.js';
import type { RequestSummary } from './idempotency.js';
import type { FetchOptions } from './options.js';
import { planOf } from './plan.js';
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

/** What a fetch is made of, beside its options. */
export interface FetchParts {
  /** The global fetch, as it was when ours was made. */
  readonly globalFetch: Fetch;
  readonly headersOfAttempt: HeadersOfAttempt | undefined;
  /** The present plan of the fetch's template, if it has one. */
  readonly templatePlan?: Plan | undefined;
}

/** Fills in the defaults and builds the plans. */
export function createSettings(options: FetchOptions, parts: FetchParts): FetchSettings {
  const { globalFetch, headersOfAttempt, templatePlan } = parts;
  const hedge = options.hedge ?? templatePlan?.hedge;
  const pool = templatePlan?.targets;
  const origins = options.targets ?? (pool && readOrigins('targets', pool));
  const plan = planOf(options, templatePlan, hedge ? 'lengthen' : 'replace');
  return {
    isRepeatable: options.isRepeatable,
    hedge,
    resume: options.resume,
    fetch: options.fetch ?? sendGlobally,
    hasOwnFetch: (options.fetch ?? globalFetch) !== globalFetch,
    headersOfAttempt,
    shouldRetry: options.shouldRetry ?? defaultShouldRetry,
    maxReplayBytes: options.maxReplayBytes ?? 8 * 1024 * 1024,
    attemptTimeout: plan.attemptTimeout,
    readInAttempt: options.bufferResponse ? buffer : undefined,
    allowsRetries: plan.rules.maxRetries !== 0,
    origins,
    plan,
    failoverPlan: origins && planOf(options, templatePlan, 'lengthen'),
  };
}
