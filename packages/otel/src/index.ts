/**
 * OpenTelemetry metrics and span events for retries.
 * @module @retrykit/otel
 */

export { otelListener, type OtelListenerOptions } from './otel-listener.js';
