/**
 * OpenTelemetry metrics and span events for retries.
 * @module @retrykit/otel
 */

export { observeGuards, type ObservableGuard } from './observe-guards.js';
export { otelListener, type OtelListenerOptions } from './otel-listener.js';
