// The order in which a run lists the built-in guards changes no result.

import {
  CircuitBreaker,
  ConcurrencyLimiter,
  onTransientErrors,
  perKey,
  RateLimiter,
  retry,
} from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const now = () => performance.now();
const times = (count, start) => Promise.all(Array.from({ length: count }, (_, at) => start(at)));
const bothWays = [
  ['as listed', (guards) => guards],
  ['reversed', (guards) => [...guards].reverse()],
];

test.each([
  ['a rate and a concurrency limiter', () => new RateLimiter({ limit: 2, per: 100 })],
  ['two concurrency limiters', () => new ConcurrencyLimiter(2)],
])('runs that list %s in opposite orders all finish', async (_kinds, createOther) => {
  const guards = [createOther(), new ConcurrencyLimiter(2)];
  const run = (at) => retry(() => wait(30), { guards: at % 2 ? guards : [...guards].reverse() });
  expect((await settle(times(20, run))).value).toHaveLength(20);
});

describe.each(bothWays)('%s', (_way, arrange) => {
  async function startsAfterHint(guards) {
    const starts = [];
    const work = () =>
      wait(10).then(
        () => starts.length === 1 && Promise.reject({ status: 429, headers: { 'retry-after': 5 } }),
      );
    await settle(
      times(8, () => retry(() => (starts.push(now()), work()), { guards: arrange(guards) })),
    );
    return starts.filter((start) => start > 0 && start < 5010);
  }

  test.each([
    ['a shared', (limiter) => limiter],
    ['a key’s', (limiter) => perKey(() => limiter)],
  ])('no call goes out while %s rate limiter is paused', async (_kind, wrap) =>
    expect(
      await startsAfterHint([
        wrap(new RateLimiter({ limit: 99, per: 1000 })),
        new ConcurrencyLimiter(1),
      ]),
    ).toEqual([]),
  );

  test.each([
    ['slots', 'slots'],
    ['slots', 'rate'],
    ['rate', 'slots'],
    ['rate', 'rate'],
  ])('shared %s hold no key up for another’s backlog on its own %s', async (shared, own) => {
    const create = (kind, limit) =>
      kind === 'rate' ? new RateLimiter({ limit, per: 1000 }) : new ConcurrencyLimiter(limit);
    const guards = arrange([create(shared, 5), perKey(() => create(own, 1))]);
    const call = (key) =>
      retry(() => ((start) => wait(1000).then(() => start))(now()), { guards, key });
    const { value } = await settle(
      Promise.all([times(20, () => call('busy')), wait(50).then(() => call('other'))]),
    );
    expect(value[1]).toBe(50);
  });

  test('an open breaker refuses without a wait', async () => {
    const [limiter, breaker] = [new RateLimiter({ limit: 1, per: 1000 }), new CircuitBreaker()];
    await limiter.execute(now);
    breaker.isolate();
    const run = retry(now, { guards: arrange([limiter, perKey(() => breaker)]) });
    expect(await settle(run)).toMatchObject({ error: { name: 'CircuitOpenError' }, at: 0 });
  });
});

test.each([
  ['onTransientErrors', (guards) => () => retry(() => 200, { ...onTransientErrors, guards })],
  [
    'the fetch',
    (guards) => {
      const fetch = createRetryingFetch({ guards, fetch: async () => new Response() });
      return () => fetch('http://127.0.0.1/').then(({ status }) => status);
    },
  ],
])('under %s, a queue of over a minute is served', async (_kind, create) => {
  const { value } = await settle(
    times(500, create([new RateLimiter({ limit: 200, per: '1 min' })])),
  );
  expect(value).toEqual(Array(500).fill(200));
});

test('the fetch’s maxDuration counts from its first attempt', async () => {
  const [limiter, starts] = [new ConcurrencyLimiter(1), []];
  void limiter.execute(() => wait(5000));
  const fetch = async () => (starts.push(now()), new Response(null, { status: 503 }));
  const options = {
    fetch,
    guards: [limiter],
    maxDuration: 250,
    backOff: { start: () => ({ nextBackOff: () => 100 }) },
  };
  await settle(createRetryingFetch(options)('http://127.0.0.1/'));
  expect(starts).toEqual([5000, 5100, 5200]);
});

describe('a call that waits for a slot holds no rate reservation', () => {
  test('50 such runs can each make an inner call under the rate limiter alone', async () => {
    const [slots, rate] = [
      new ConcurrencyLimiter(5),
      perKey(() => new RateLimiter({ limit: 10, per: 1000 })),
    ];
    const outer = () =>
      retry(() => retry(() => wait(10), { guards: [rate] }), { guards: [slots, rate] });
    const { value, at } = await settle(times(50, outer));
    expect([value.length, at < 11_000]).toEqual([50, true]);
  });

  test('it waits for room again if another call has taken that', async () => {
    const [slots, rate] = [
      new ConcurrencyLimiter(1),
      perKey(() => new RateLimiter({ limit: 1, per: 1000 })),
    ];
    void slots.execute(() => wait(500));
    const calls = [
      retry(now, { guards: [slots, rate] }),
      wait(100).then(() => retry(now, { guards: [rate] })),
    ];
    expect((await settle(Promise.all(calls))).value).toEqual([1100, 100]);
  });

  test('no more calls wait for slots than the rate has room for', async () => {
    const [slots, rate] = [
      new ConcurrencyLimiter(1),
      perKey(() => new RateLimiter({ limit: 3, per: 1000 })),
    ];
    void slots.execute(() => wait(5000));
    const calls = times(50, () => retry(now, { guards: [slots, rate] }));
    await jest.advanceTimersByTimeAsync(4000);
    expect([slots.snapshot().waiting, rate.snapshot()[''].waiting]).toEqual([3, 47]);
    expect((await settle(calls)).value.slice(0, 4)).toEqual([5000, 5000, 5000, 6000]);
  });
});

test.each([
  ['that learns its limit', () => new RateLimiter(), 0],
  ['with a limit', () => new RateLimiter({ limit: 10, per: '1s' }), 1],
])(
  'a breaker counts a 429 only if no limiter needs it to learn: one %s',
  async (_kind, createLimiter, failures) => {
    const breaker = new CircuitBreaker();
    await settle(
      retry(() => Promise.reject({ status: 429 }), {
        maxRetries: 0,
        guards: [breaker, perKey(createLimiter)],
      }),
    );
    expect(breaker.snapshot().failures).toBe(failures);
  },
);

test('perKey names a function that returns no guard', async () => {
  const { error } = await settle(
    retry(() => 1, { guards: [perKey(() => [new CircuitBreaker()])] }),
  );
  expect(error.message).toMatch(/function returns must be a RetryGuard/);
});
