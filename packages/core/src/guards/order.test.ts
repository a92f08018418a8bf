// The order in which a run lists the built-in guards changes no result.

import {
  CircuitBreaker,
  ConcurrencyLimiter,
  onTransientErrors,
  perKey,
  RateLimiter,
  retry,
  RetryBudget,
} from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import fc from 'fast-check';
import { abortAfter, settle, useFakeClock, wait } from '@retrykit/test-support';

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

const time = fc.constantFrom(0, 5, 20, 80);
const callers = fc.array(
  fc.record({
    arrives: time,
    takes: time,
    key: fc.constantFrom('a', 'b'),
    cost: fc.integer({ min: 0, max: 6 }),
    fails: fc.constantFrom(undefined, undefined, 'down', { headers: { 'retry-after-ms': 70 } }),
    abortAt: fc.option(time, { nil: undefined, freq: 2 }),
    uses: fc.shuffledSubarray(
      ['slots', 'moreSlots', 'rate', 'tokens', 'keySlots', 'keyRate', 'breaker', 'budget'],
      { minLength: 2 },
    ),
  }),
  { minLength: 8, maxLength: 20 },
);

test('shuffled guards never deadlock, exceed a limit, break a pause or lose a permit', () =>
  fc.assert(
    fc.asyncProperty(callers, async (specs) => {
      const all = {
        keyRate: perKey(() => new RateLimiter({ limit: 2, per: 50 })),
        tokens: new RateLimiter({ limit: 10, per: 50, counts: 'cost' }),
        slots: new ConcurrencyLimiter(2),
        rate: new RateLimiter({ limit: 3, per: 50 }),
        keySlots: perKey(() => new ConcurrencyLimiter(1)),
        moreSlots: new ConcurrencyLimiter(3),
        breaker: new CircuitBreaker({ minimumCalls: 999 }),
        budget: new RetryBudget(),
      };
      const attempts = [];
      let ended = 0;
      async function arrive(spec) {
        await wait(spec.arrives);
        async function work() {
          const attempt = { ...spec, from: now(), to: now() + spec.takes };
          attempts.push(attempt);
          if (spec.takes) await wait(spec.takes);
          if (spec.fails) throw spec.fails;
        }
        const signal = spec.abortAt === undefined ? undefined : abortAfter(spec.abortAt);
        const guards = spec.uses.map((name) => all[name]);
        await retry(work, {
          guards,
          signal,
          key: spec.key,
          cost: spec.cost,
          maxRetries: 1,
          delay: 5,
        }).finally(() => ended++);
      }
      specs.forEach((spec) => arrive(spec).catch(() => {}));
      await jest.runAllTimersAsync();

      expect(ended).toBe(specs.length);
      const limits = { slots: 2, moreSlots: 3, keySlots: 1, rate: 3, tokens: 10, keyRate: 2 };
      for (const { from, uses, key } of attempts) {
        for (const name of uses.filter((each) => each in limits)) {
          const shared = attempts.filter(
            (each) => each.uses.includes(name) && (!name.startsWith('key') || each.key === key),
          );
          const isSlots = /slots/i.test(name);
          const counted = shared.filter(
            (each) => each.from <= from && from < (isSlots ? each.to : each.from + 50),
          );
          expect(
            counted.reduce((sum, { cost }) => sum + (name === 'tokens' ? cost : 1), 0),
          ).toBeLessThanOrEqual(limits[name]);
          const pauses = shared.filter(
            ({ fails, abortAt }) => !isSlots && fails?.headers && abortAt === undefined,
          );
          expect(pauses.filter(({ to }) => to < from && from < to + 70)).toEqual([]);
        }
      }
      jest.advanceTimersByTime(1000);
      const slots = [all.slots, all.moreSlots, ...all.keySlots.entries().map(([, guard]) => guard)];
      const rates = [all.rate, all.tokens, ...all.keyRate.entries().map(([, guard]) => guard)];
      expect(slots.filter((guard) => guard.snapshot().running > 0)).toEqual([]);
      expect(rates.filter(({ isIdle }) => !isIdle)).toEqual([]);
    }),
    { seed: 24, numRuns: 150 },
  ));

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
