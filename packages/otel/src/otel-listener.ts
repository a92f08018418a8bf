import { metrics, trace, type Attributes, type MeterProvider } from '@opentelemetry/api';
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
 * A listener that adds an event to the active span for each retry, hedge and give-up, and records the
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

  function recordRun(state: RetryState, outcome: string): Attributes {
    const attributes = attributesOf(state, outcome);
    instruments().runs.add(1, attributes);
    instruments().runDuration.record(state.elapsed / 1000, attributes);
    return attributes;
  }

  function recordAttempt(state: RetryState): void {
    // A stream counts when it has ended, since it may yet fail.
    if (state.isStreaming) return;
    instruments().attempts.add(1, attributesOf(state, state.successful ? 'success' : 'failure'));
    if (state.successful) recordRun(state, 'success');
  }

  function recordGiveUp(
    state: RetryState,
    { reason, retryCount, explanation }: RetryException,
  ): void {
    const attributes = recordRun(state, reason);
    trace.getActiveSpan()?.addEvent('give-up', {
      ...attributes,
      'retrykit.retry_count': retryCount,
      'retrykit.explanation': explanation,
    });
  }

  return {
    onRetryableExecution: recordAttempt,
    onStreamEnd: recordAttempt,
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
    onRetryPolicyTimeout: recordGiveUp,
    onRetryPolicyInterruption: recordGiveUp,
    onRetryPolicyExhaustion: recordGiveUp,
  };
}
