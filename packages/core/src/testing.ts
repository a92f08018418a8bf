/**
 * Help for testing code that retries.
 * @module @retrykit/core/testing
 */

export { disableRetries, type DisabledRetries } from './runtime/disable-retries.js';
export { skipDelays, type SkippedDelays } from './runtime/skip-delays.js';
