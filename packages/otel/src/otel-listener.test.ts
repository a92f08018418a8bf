import { context, metrics, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import {
  InMemoryMetricExporter,
  MeterProvider,
  PeriodicExportingMetricReader,
} from '@opentelemetry/sdk-metrics';
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base';
import { BackOff, Hedge } from '@retrykit/core';
import { skipDelays } from '@retrykit/core/testing';
import { Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';
import { otelListener } from '@retrykit/otel';
import { collect, failing, flaky, IoError, templateOf, wait } from '@retrykit/test-support';
import { serve } from '@retrykit/test-support/http';

let spans, exporter, meterProvider, waits;

beforeEach(() => {
  spans = new InMemorySpanExporter();
  exporter = new InMemoryMetricExporter(1);
  meterProvider = new MeterProvider({ readers: [new PeriodicExportingMetricReader({ exporter })] });
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  trace.setGlobalTracerProvider(
    new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }),
  );
  waits = skipDelays();
});

afterEach(async () => {
  waits.restore();
  await meterProvider.shutdown();
  for (const api of [context, trace, metrics]) api.disable();
});

async function metric(name) {
  await meterProvider.forceFlush();
  const exported = exporter.getMetrics().at(-1).scopeMetrics[0].metrics;
  return exported.find(({ descriptor }) => descriptor.name === name);
}

const counts = async (name) =>
  (await metric(name)).dataPoints.map(({ attributes, value }) => [
    ...Object.values(attributes),
    value,
  ]);

const callers = {
  template: [
    'load',
    'IoError',
    (listeners, backOff) =>
      templateOf({ backOff }, { listeners }).execute(flaky(new IoError(), new IoError()), {
        name: 'load',
      }),
  ],
  decorator: [
    'Client.load',
    'TypeError',
    (listeners, backOff) => {
      const work = flaky(new TypeError(), new TypeError());
      class Client {
        @Retryable({ backOff, listeners })
        async load() {
          return work();
        }
      }
      return new Client().load();
    },
  ],
  fetch: [
    'HTTP GET',
    '503',
    async (listeners, backOff) => {
      const { url } = await serve(503, 503, 200);
      await (
        await createRetryingFetch({ backOff, listeners, maxDuration: false })(
          `${url}users/7?token=secret`,
        )
      ).text();
    },
  ],
};

test.each(Object.keys(callers))('records the retries of a %s', async (caller) => {
  const [operation, errorType, run] = callers[caller];
  await trace.getTracer('test').startActiveSpan('request', async (span) => {
    await run([otelListener({ meterProvider })], BackOff.of('20s', '40s'));
    span.end();
  });

  const failure = {
    'retrykit.operation': operation,
    'retrykit.outcome': 'failure',
    'error.type': errorType,
  };
  expect(
    spans.getFinishedSpans()[0].events.map(({ name, attributes }) => [name, attributes]),
  ).toEqual([
    ['retry', { ...failure, 'retrykit.retry_count': 1, 'retrykit.backoff.delay': 20 }],
    ['retry', { ...failure, 'retrykit.retry_count': 2, 'retrykit.backoff.delay': 40 }],
  ]);
  expect(await counts('retrykit.attempts')).toEqual([
    [operation, 'failure', errorType, 2],
    [operation, 'success', 1],
  ]);
  expect(await counts('retrykit.runs')).toEqual([[operation, 'success', 1]]);
  expect(await metric('retrykit.backoff.delay')).toMatchObject({
    descriptor: { unit: 's' },
    dataPoints: [{ attributes: failure, value: { count: 2, sum: 60 } }],
  });
  const [{ value }] = (await metric('retrykit.run.duration')).dataPoints;
  expect(value.buckets.boundaries[value.buckets.counts.indexOf(1)]).toBe(300);
});

test('counts each way of giving up, on a global provider that is registered later', async () => {
  const listeners = [otelListener()];
  const run = (policy, operation, signal?) =>
    templateOf(policy, { listeners, name: 'job', signal })
      .execute(operation)
      .catch(() => {});
  await run({}, flaky());
  metrics.setGlobalMeterProvider(meterProvider);
  await run({}, failing());
  await run({ timeout: 1 }, flaky('a secret'));
  await run({ predicate: () => false }, flaky({ message: 'a secret' }));
  await run({}, failing(), AbortSignal.abort());
  expect(await counts('retrykit.runs')).toEqual([
    ['job', 'exhausted', 'IoError', 1],
    ['job', 'timeout', '_OTHER', 1],
    ['job', 'not-retryable', '_OTHER', 1],
    ['job', 'aborted', 1],
  ]);
});

test('bounds the number and length of attribute values', async () => {
  const template = templateOf({ maxRetries: 0 }, { listeners: [otelListener({ meterProvider })] });
  for (let id = 0; id < 500; id++) {
    const name = `${id} ${'x'.repeat(500)}`;
    await template.execute(flaky({ name }), { name }).catch(() => {});
  }
  const rows = await counts('retrykit.runs');
  expect([0, 2].map((column) => new Set(rows.map((row) => row[column])).size)).toEqual([201, 51]);
  expect([rows[0][0].length, rows.at(-1)]).toEqual([128, ['_OTHER', 'exhausted', '_OTHER', 300]]);
});

test('refuses a bad option', () => {
  expect(() => otelListener({ meterProvider: {} })).toThrow(
    'meterProvider must be a MeterProvider',
  );
});

test('names its meter, and makes each instrument once, with a unit and a description', async () => {
  const [getMeter, report] = [jest.spyOn(meterProvider, 'getMeter'), jest.spyOn(console, 'error')];
  await templateOf({}, { listeners: [otelListener({ meterProvider })] }).execute(flaky('busy'));
  await meterProvider.forceFlush();
  const descriptors = exporter
    .getMetrics()
    .at(-1)
    .scopeMetrics[0].metrics.map((each) => each.descriptor);
  expect(
    descriptors.map(({ name, unit, description }) => [name, unit, Boolean(description)]),
  ).toEqual([
    ['retrykit.attempts', '{attempt}', true],
    ['retrykit.runs', '{run}', true],
    ['retrykit.run.duration', 's', true],
    ['retrykit.backoff.delay', 's', true],
  ]);
  // There was no active span, which is no fault.
  expect([getMeter.mock.calls, report.mock.calls]).toEqual([[['@retrykit/otel']], []]);
});

test.each([[null], [{ name: 7 }], [Object.assign(Object.create(null), { name: 'Error' })]])(
  'reports the type of %j as _OTHER',
  async (thrown) => {
    const listeners = [otelListener({ meterProvider })];
    await templateOf({}, { listeners, name: 'job' }).execute(flaky(thrown));
    expect((await counts('retrykit.attempts'))[0]).toEqual(['job', 'failure', '_OTHER', 1]);
  },
);

test('counts hedges, and names each target without its secrets', async () => {
  const targets = ['pg://user:secret@a/db', 'b'];
  const options = {
    name: 'ask',
    targets,
    hedge: new Hedge({ after: 0 }),
    listeners: [otelListener({ meterProvider })],
  };
  await templateOf().invoke(
    ({ target }) => (target === 'b' ? Promise.reject(new IoError()) : wait(50)),
    options,
  );
  expect([await counts('retrykit.hedges'), await counts('retrykit.attempts')]).toEqual([
    [['ask', 'hedged', 'b', 1]],
    [
      ['ask', 'failure', 'b', 'IoError', 1],
      ['ask', 'success', 'pg://a/db', 1],
    ],
  ]);
});

test('a hedge is an event of the span, without the error of an earlier attempt', async () => {
  const options = { hedge: new Hedge({ after: 5 }), listeners: [otelListener({ meterProvider })] };
  const operation = ({ retryCount }) =>
    retryCount === 0 ? Promise.reject(new IoError()) : wait(50);
  await trace.getTracer('test').startActiveSpan('call', (span) =>
    templateOf()
      .invoke(operation, options)
      .finally(() => span.end()),
  );
  const { name, attributes } = spans.getFinishedSpans()[0].events.at(-1);
  expect([name, Object.keys(attributes)]).toEqual([
    'hedge',
    ['retrykit.operation', 'retrykit.outcome'],
  ]);
  expect((await metric('retrykit.hedges')).descriptor.unit).toBe('{attempt}');
});

test('a give-up is a span event, with its explanation', async () => {
  const listeners = [otelListener({ meterProvider })];
  await trace.getTracer('test').startActiveSpan('request', (span) =>
    templateOf({ includes: [503] })
      .invoke(flaky({ status: 503 }, { status: 404 }), { listeners })
      .catch(() => span.end()),
  );
  expect(spans.getFinishedSpans()[0].events.at(-1)).toMatchObject({
    name: 'give-up',
    attributes: {
      'retrykit.outcome': 'not-retryable',
      'retrykit.retry_count': 1,
      'retrykit.explanation': expect.stringContaining('includes'),
      'error.type': '404',
    },
  });
});

describe('a stream is one run, which counts when it has ended', () => {
  async function* whole() {
    yield 1;
  }
  async function* cut() {
    yield 1;
    throw new IoError();
  }
  const outcomesOf = async (name) => (await counts(name)).map((row) => [row[1], row.at(-1)]);

  test.each([
    ['whole', whole, {}, [['success', 1]], [['success', 1]]],
    ['cut after an item', cut, {}, [['not-retryable', 1]], [['failure', 1]]],
    [
      'resumed',
      cut,
      { resume: whole },
      [['success', 1]],
      [
        ['failure', 1],
        ['success', 1],
      ],
    ],
    ['recovered', failing(), { recover: whole }, [['exhausted', 1]], [['failure', 4]]],
  ])('%s', async (_how, open, options, runs, attempts) => {
    const listeners = [otelListener({ meterProvider })];
    await collect(templateOf().stream(open, { ...options, listeners, name: 'events' })).catch(
      () => {},
    );
    expect([await outcomesOf('retrykit.runs'), await outcomesOf('retrykit.attempts')]).toEqual([
      runs,
      attempts,
    ]);
  });
});
