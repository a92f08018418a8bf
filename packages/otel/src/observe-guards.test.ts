import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import {
  CircuitBreaker,
  ConcurrencyLimiter,
  perKey,
  RateLimiter,
  retry,
  RetryBudget,
  TargetPool,
} from '@retrykit/core';
import { observeGuards } from '@retrykit/otel';
import { hang } from '@retrykit/test-support';

class Reader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

function observe(guards) {
  const reader = new Reader({ aggregationTemporalitySelector: () => 0 });
  const stop = observeGuards(guards, { meterProvider: new MeterProvider({ readers: [reader] }) });
  async function read() {
    const { resourceMetrics, errors } = await reader.collect();
    expect(errors).toEqual([]);
    const points = resourceMetrics.scopeMetrics
      .flatMap(({ metrics }) => metrics)
      .flatMap(({ descriptor, dataPoints }) =>
        dataPoints.map(({ attributes, value }) => [
          [descriptor.name.replace('retrykit.guard.', ''), ...Object.values(attributes)].join(' '),
          value,
        ]),
      );
    return Object.fromEntries(points);
  }
  return { read, stop };
}

test('reports each kind of guard as it stands at each collection, until it is stopped', async () => {
  const [slots, breaker] = [new ConcurrencyLimiter(1), new CircuitBreaker()];
  const rate = new RateLimiter({ limit: 5, per: '1s', store: { consume: async () => {} } });
  const { read, stop } = observe({
    slots,
    breaker,
    rate,
    learning: new RateLimiter(),
    budget: new RetryBudget(),
  });
  expect(await read()).toMatchObject({ 'waiting slots': 0, 'open breaker': 0 });

  for (const _call of [1, 2, 3]) void slots.execute(hang);
  breaker.isolate();
  expect(await read()).toEqual({
    'running slots': 1,
    'waiting slots': 2,
    'open breaker': 1,
    'calls breaker': 0,
    'failures breaker': 0,
    'rate rate': 5,
    'waiting rate': 0,
    'paused rate': 0,
    'store_down rate': 0,
    'waiting learning': 0,
    'paused learning': 0,
    'remaining budget': 100,
  });
  stop();
  expect(await read()).toEqual({});
});

test('reports 200 keys of perKey, and adds the others up', async () => {
  const hosts = perKey(() => new ConcurrencyLimiter(1));
  const { read } = observe({ hosts });
  for (let host = 0; host < 250; host++) void retry(hang, { guards: [hosts], key: `h${host}` });
  const points = await read();
  expect([points['running hosts h199'], points['running hosts _OTHER']]).toEqual([1, 50]);
  expect(Object.keys(points)).toHaveLength(2 * 201);
});

test('names what has no snapshot', () =>
  expect(() => observeGuards({ mine: { admit() {} } })).toThrow(
    'The guard "mine" must be a guard with a snapshot()',
  ));

test.each([[{ snapshot: () => ({}) }], [new Map()]])(
  'refuses what is no object of guards (%#)',
  (given) => {
    expect(() => observeGuards(given)).toThrow('observeGuards takes an object of guards by name');
  },
);

test('every gauge has a description, under the package’s name', async () => {
  const reader = new Reader();
  const snapshot = () => ({
    running: 1,
    waiting: 1,
    rate: 1,
    remaining: 1,
    calls: 1,
    failures: 1,
    state: 'open',
    pausedFor: 1,
    store: 'up',
  });
  observeGuards({ all: { snapshot } }, { meterProvider: new MeterProvider({ readers: [reader] }) });
  const [{ scope, metrics }] = (await reader.collect()).resourceMetrics.scopeMetrics;
  const described = metrics.filter(({ descriptor }) => descriptor.description);
  expect([scope.name, described.length]).toEqual(['@retrykit/otel', 9]);
});

test('reports each target of a pool', async () => {
  const targets = new TargetPool(['a', 'b']);
  const hint = { status: 429, headers: { 'retry-after': '60' } };
  await new Promise((arrived) => {
    const operation = ({ target }) => (target === 'a' ? Promise.reject(hint) : hang(arrived()));
    void retry(operation, { targets, respectRetryAfter: true });
  });
  expect(await observe({ replicas: targets }).read()).toEqual({
    'up replicas a': 0,
    'up replicas b': 1,
    'running replicas a': 0,
    'running replicas b': 1,
  });
});
