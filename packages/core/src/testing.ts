/**
 * Help for testing code that retries.
 * @module @retrykit/core/testing
 */

export { skipDelays, type SkippedDelays } from './runtime/skip-delays.js';
