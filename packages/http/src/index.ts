/**
 * A retrying fetch that never repeats what is unsafe.
 * @module @retrykit/http
 */

export { defaultShouldRetry, HttpStatusError, type HttpFailure } from './failure.js';
export type { RequestSummary } from './idempotency.js';
export type { FetchCallOptions, RetryingFetchOptions } from './options.js';
export type { RetryingRequestInit } from './outgoing-request.js';
export { parseRetryAfter, type HeaderSource } from './retry-after.js';
export { createRetryingFetch, type RetryingFetch } from './retrying-fetch.js';
