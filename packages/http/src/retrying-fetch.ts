import type { RetryTemplate } from '@retrykit/core';
import {
  always,
  callUserCallback,
  derivedFrom,
  planSourceOf,
  type Plan,
  type PlanSource,
} from '@retrykit/core/internal';
import { Exchange } from './exchange.js';
import { isIdempotent, type RequestSummary } from './idempotency.js';
import { isAttempt } from './global-fetch.js';
import {
  override,
  readFetchOptions,
  type FetchCallOptions,
  type FetchOptions,
  type RetryingFetchOptions,
} from './options.js';
import { OutgoingRequest, type RetryingRequestInit } from './outgoing-request.js';
import { createSettings, type FetchSettings, type HeadersOfAttempt } from './settings.js';

/** A fetch that retries. It fits wherever a fetch does. */
export type RetryingFetch = (
  input: string | URL | Request,
  init?: RetryingRequestInit,
) => Promise<Response>;

/**
 * Makes a fetch that retries as the template says, and follows its changes. It repeats only requests
 * that are safe to repeat, after a failure that the template's filters and `shouldRetry` both accept.
 *
 * @example
 * ```ts
 * const fetch = createRetryingFetch(new RetryTemplate(onTransientErrors));
 * ```
 */
export function createRetryingFetch(
  template: RetryTemplate,
  options?: FetchCallOptions,
): RetryingFetch;
// This one comes last, since a compiler may report only the last overload's error.
/**
 * Makes a fetch that retries transient failures of the requests that are safe to repeat. By
 * default it makes up to 6 attempts within 60 seconds, and obeys `Retry-After`. Like fetch, it
 * resolves with the last response, whatever its status, or rejects with the last network error.
 *
 * @example
 * ```ts
 * const fetch = createRetryingFetch({ maxRetries: 3, attemptTimeout: '5s' });
 * await fetch('https://api.example/orders', { method: 'POST', idempotencyKey: 'order-7' });
 * ```
 */
export function createRetryingFetch(options?: RetryingFetchOptions): RetryingFetch;
export function createRetryingFetch(templateOrOptions?: unknown, options?: unknown): RetryingFetch {
  const template = planSourceOf(templateOrOptions);
  if (template) return createFetch(options, { template });
  if (options === undefined) return createFetch(templateOrOptions, {});
  throw new TypeError('createRetryingFetch takes more options only after a template');
}

interface Extras {
  readonly template?: PlanSource;
  readonly headersOfAttempt?: HeadersOfAttempt;
}

/** Makes a retrying fetch that may follow a template, or add headers to each attempt. */
export function createFetch(
  options: unknown,
  { template, headersOfAttempt }: Extras,
): RetryingFetch {
  const base = readFetchOptions('createRetryingFetch', options);
  const earlierGlobal = globalThis.fetch;
  const settingsOf = (given: FetchOptions, templatePlan?: Plan): FetchSettings =>
    createSettings(given, { globalFetch: earlierGlobal, headersOfAttempt, templatePlan });
  const getBaseSettings = template
    ? derivedFrom(template, (plan) => settingsOf(base, plan))
    : always(settingsOf(base));

  function settingsFor(retry: RetryingFetchOptions | boolean | number): FetchSettings {
    if (retry === true || typeof retry === 'number') return getBaseSettings();
    const changed: FetchOptions =
      retry === false
        ? { ...base, maxDuration: 0, hedge: false }
        : override(base, readFetchOptions('retry', retry));
    return settingsOf(changed, template?.());
  }

  return async function retryingFetch(input, init) {
    if (isAttempt(init)) return (base.fetch ?? earlierGlobal)(input, init);
    const settings = settingsFor(init?.retry ?? true);
    const request = new OutgoingRequest(input, init);
    const { isRepeatable } = settings;
    const mayRepeat = isRepeatable ? ask(isRepeatable, request) : isIdempotent(request);
    return await new Exchange(settings, request, mayRepeat).run();
  };
}

function ask(isRepeatable: (request: RequestSummary) => boolean, request: RequestSummary): boolean {
  const { method, url, headers } = request;
  return callUserCallback('isRepeatable', [], () => isRepeatable({ method, url, headers }));
}
