import type { Counter, Histogram, MeterProvider } from '@opentelemetry/api';

/** The instruments that were made from one provider. */
export interface Instruments {
  readonly provider: MeterProvider;
  readonly attempts: Counter;
  readonly hedges: Counter;
  readonly runs: Counter;
  readonly runDuration: Histogram;
  readonly backOffDelay: Histogram;
}

// The SDK's default buckets suit milliseconds.
const IN_SECONDS = {
  unit: 's',
  advice: {
    explicitBucketBoundaries: [
      0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300,
    ],
  },
};

/** Makes retrykit's instruments. */
export function createInstruments(provider: MeterProvider): Instruments {
  const meter = provider.getMeter('@retrykit/otel');
  return {
    provider,
    attempts: meter.createCounter('retrykit.attempts', {
      description: 'Attempts that succeeded or failed, first attempts included',
      unit: '{attempt}',
    }),
    hedges: meter.createCounter('retrykit.hedges', {
      description: 'Attempts started beside a slow one',
      unit: '{attempt}',
    }),
    runs: meter.createCounter('retrykit.runs', { description: 'Runs that ended', unit: '{run}' }),
    runDuration: meter.createHistogram('retrykit.run.duration', {
      description: 'Time from the first attempt to the end of the run',
      ...IN_SECONDS,
    }),
    backOffDelay: meter.createHistogram('retrykit.backoff.delay', {
      description: 'Waits before retries',
      ...IN_SECONDS,
    }),
  };
}
