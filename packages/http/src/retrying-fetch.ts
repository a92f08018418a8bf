import { callUserCallback } from '@retrykit/core/internal';
import { Exchange } from './exchange.js';
import { isIdempotent, type RequestSummary } from './idempotency.js';
import { isAttempt } from './global-fetch.js';
import {
  override,
  readFetchOptions,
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
 * Makes a fetch that retries transient failures of the requests that are safe to repeat. By
 * default it makes up to 6 attempts within 60 seconds, and obeys `Retry-After`. Like fetch, it
 * resolves with the last response, whatever its status, or rejects with the last network error.
 */
export function createRetryingFetch(options?: RetryingFetchOptions): RetryingFetch {
  return createFetch(options);
}

/** Makes a retrying fetch that may add headers to each attempt. */
export function createFetch(options: unknown, headersOfAttempt?: HeadersOfAttempt): RetryingFetch {
  const base = readFetchOptions('createRetryingFetch', options);
  const earlierGlobal = globalThis.fetch;
  const baseSettings = createSettings(base, earlierGlobal, headersOfAttempt);

  function settingsFor(retry: RetryingFetchOptions | boolean | number): FetchSettings {
    if (retry === true || typeof retry === 'number') return baseSettings;
    const changed: FetchOptions =
      retry === false
        ? { ...base, policy: undefined, maxAttempts: 1, hedge: false }
        : override(base, readFetchOptions('retry', retry));
    return createSettings(changed, earlierGlobal, headersOfAttempt);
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
