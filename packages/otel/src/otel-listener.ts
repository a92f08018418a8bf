import { metrics, trace, type MeterProvider } from '@opentelemetry/api';
import type { RetryException, RetryListener, RetryState } from '@retrykit/core';
import { read } from '@retrykit/core/internal';
import { createAttributeSource } from './attributes.js';
import { createInstruments, type Instruments } from './instruments.js';

/** The options of {@link otelListener}. */
export interface OtelListenerOptions {
  /** Where metrics go. Default: the global provider, even one that is registered later. */
  meterProvider?: MeterProvider | undefined;
}

/** How each of the {@link OtelListenerOptions} is checked. */
export const OTEL_READERS = {
  meterProvider: read.objectWith<MeterProvider>('a MeterProvider', 'getMeter'),
};

/**
 * A listener that adds an event to the active span for each retry and hedge, and records the
 * metrics `retrykit.attempts`, `retrykit.hedges`, `retrykit.runs`, `retrykit.run.duration` and
 * `retrykit.backoff.delay`.
 */
export function otelListener(options?: OtelListenerOptions): RetryListener {
  const { meterProvider } = read.options('otelListener', options, OTEL_READERS);
  const attributesOf = createAttributeSource();
  let made: Instruments | undefined;

  // Decorators make their listeners at import time, often before the SDK has started.
  function instruments(): Instruments {
    const provider = meterProvider ?? metrics.getMeterProvider();
    return made?.provider === provider ? made : (made = createInstruments(provider));
  }

  function recordRun(state: RetryState, exception?: RetryException): void {
    const attributes = attributesOf(state, exception?.reason ?? 'success');
    instruments().runs.add(1, attributes);
    instruments().runDuration.record(state.elapsed / 1000, attributes);
  }

  return {
    onRetryableExecution(state) {
      instruments().attempts.add(1, attributesOf(state, state.successful ? 'success' : 'failure'));
      if (state.successful) recordRun(state);
    },
    onBackOff(state, delay) {
      const attributes = attributesOf(state, 'failure');
      instruments().backOffDelay.record(delay / 1000, attributes);
      trace.getActiveSpan()?.addEvent('retry', {
        ...attributes,
        'retrykit.retry_count': state.retryCount + 1,
        'retrykit.backoff.delay': delay / 1000,
      });
    },
    onHedge(state) {
      const attributes = attributesOf(state, 'hedged');
      instruments().hedges.add(1, attributes);
      trace.getActiveSpan()?.addEvent('hedge', attributes);
    },
    onRetryPolicyTimeout: recordRun,
    onRetryPolicyInterruption: recordRun,
    onRetryPolicyExhaustion: recordRun,
  };
}
