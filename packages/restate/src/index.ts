/**
 * Safe calls to Restate's ingress, and retries that survive a crash.
 * @module @retrykit/restate
 */

export type { DurableOptions } from './durable-options.js';
export { createIngressFetch, type IngressFetchOptions } from './ingress-fetch.js';
export { retryDurably } from './retry-durably.js';
export type { Jsonified } from './stored-result.js';
