/**
 * Safe calls to Restate's ingress, and retries that survive a crash.
 * @module @retrykit/restate
 */

export { createIngressFetch, type IngressFetchOptions } from './ingress-fetch.js';
export { retryDurably, type DurableOptions } from './retry-durably.js';
export type { Jsonified } from './stored-result.js';
