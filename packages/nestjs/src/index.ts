/**
 * A retry scope for each request and message of a NestJS app.
 * @module @retrykit/nestjs
 */

export type { RetryModuleAsyncOptions, RetryModuleOptions } from './options.js';
export { RetryModule } from './retry-module.js';
