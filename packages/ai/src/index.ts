/**
 * A retrying language model for Vercel's AI SDK, with failover.
 * @module @retrykit/ai
 */

export type { CallOf, LanguageModelLike } from './language-model.js';
export type { ModelCallOptions, RetryingModelOptions } from './options.js';
export { retryingModel } from './retrying-model.js';
