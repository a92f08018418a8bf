// A quota that is settled by what attempts have really cost. Real stores are in packages/client-tests.

import { perKey, RateLimiter, retry, retryBatch, RetryTemplate } from '@retrykit/core';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { collect, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const MINUTE = 60_000;
const now = () => performance.now();
const quota = (limit = 100, more?) =>
  new RateLimiter({ limit, per: MINUTE, counts: 'cost', ...more });

/** The highest cost up to 100 that the limiter would admit now. */
function roomIn(limiter) {
  for (let cost = 100; cost > 0; cost--) {
    const answer = limiter.admit('first-attempt', { cost, remainingTime: 0 });
    if (answer.settle) return (answer.settle('unused'), cost);
  }
  return 0;
}

test.each([
  [[10], 90],
  [[70], 30],
  [[5, 60, ' 9.5 '], 90],
  [[undefined, null], 60],
  [[500], 0],
])('a cost of 40 that is reported as %j leaves %d of 100', async (reports, room) => {
  const limiter = quota();
  await retry(({ reportCost }) => reports.forEach((each) => reportCost(each)), {
    guards: [perKey(() => limiter)],
    cost: 40,
  });
  expect(roomIn(limiter)).toBe(room);
});

test('calls that reserve 4,100 tokens and use 400 get nearly all of a quota', async () => {
  const template = new RetryTemplate({ guards: [quota(90_000)], cost: 4100 });
  const call = () =>
    template.invoke(({ reportCost }) =>
      ((start) => wait(500).then(() => (reportCost(400), start)))(now()),
    );
  const { value } = await settle(Promise.all(Array.from({ length: 300 }, call)));
  expect(value.filter((start) => start < MINUTE)).toHaveLength(215);
});

test.each([
  [10, 20],
  [90, 0],
])(
  'a cost of 70 that is reported as %d in the next window changes that only upwards',
  async (cost, room) => {
    const limiter = quota();
    const late = retry(({ reportCost }) => wait(MINUTE + 2).then(() => reportCost(cost)), {
      guards: [limiter],
      cost: 70,
    });
    await settle(
      Promise.all([late, wait(MINUTE + 1).then(() => limiter.execute(now, { cost: 80 }))]),
    );
    expect(roomIn(limiter)).toBe(room);
  },
);

test('a stream reports until it ends, and a decorated method through currentAttempt', async () => {
  const limiter = quota();
  class Model {
    @Retryable({ guards: [limiter], cost: 50 })
    async *stream() {
      const { reportCost } = currentAttempt();
      yield* ['a', 'b'];
      reportCost(7);
    }
    @Retryable({ guards: [limiter], cost: 50 })
    async ask() {
      currentAttempt().reportCost(3);
    }
  }
  await collect(new Model().stream());
  await new Model().ask();
  expect(roomIn(limiter)).toBe(90);
});

test('a report after the attempt, or to a limiter that counts attempts, changes nothing', async () => {
  const [tokens, attempts] = [quota(), new RateLimiter({ limit: 2, per: MINUTE })];
  const report = await retry(({ reportCost }) => (reportCost(40), reportCost), {
    guards: [tokens, attempts],
  });
  report(1);
  expect([roomIn(tokens), roomIn(attempts)]).toEqual([60, 100]);
});

test('a cost that is no number is named, and does not repeat the work', async () => {
  const operation = jest.fn(({ reportCost }) => reportCost(NaN));
  const { error } = await settle(retry(operation));
  expect([error.message, operation.mock.calls.length]).toEqual([
    expect.stringMatching(/^The cost to report must be/),
    1,
  ]);
});

test('a call with a deadline waits for the refunds of running attempts', async () => {
  const template = new RetryTemplate({ guards: [perKey(() => quota())], cost: 40, timeout: '10s' });
  const call = () => template.invoke(({ reportCost }) => wait(500).then(() => reportCost(2)));
  expect((await settle(Promise.all(Array.from({ length: 20 }, call)))).value).toHaveLength(20);
  expect((await settle(template.invoke(now, { cost: 90 }))).error.retryAfter).toBeGreaterThan(0);
});

test('a learned rate spaces attempts by their real cost', async () => {
  const limiter = new RateLimiter({ counts: 'cost' });
  const call = (operation) => retry(operation, { guards: [limiter], cost: 10, maxRetries: 0 });
  await Promise.allSettled([
    call(now),
    ...[1, 2].map(() => call(() => Promise.reject({ status: 429 }))),
  ]);
  await call(({ reportCost }) => reportCost(30));
  expect(Math.round((await settle(call(now))).value / 100)).toBe(30);
});

test.each([
  ['ECONNREFUSED', undefined, 100],
  ['ECONNREFUSED', 5, 80],
  ['ECONNRESET', undefined, 0],
])('four attempts that fail with %s, and report %s, leave %d', async (code, reported, room) => {
  const limiter = quota();
  const fail = ({ reportCost }) => Promise.reject((reportCost(reported), { cause: { code } }));
  await settle(retry(fail, { guards: [limiter], cost: 25 }));
  expect(roomIn(limiter)).toBe(room);
});

test.each([
  ['its options', (options) => [options]],
  ['a call’s options', (options) => [{ cost: 99 }, options]],
])(
  'a batch takes its cost as a function of the items that are left, in %s',
  async (_where, arrange) => {
    const limiter = quota();
    const options = { guards: [limiter], cost: (items) => 10 * items.length };
    await settle(retryBatch([1, 2, 3], (items) => items.slice(1), ...arrange(options)));
    expect(roomIn(limiter)).toBe(40);
  },
);

test('a limiter that counts attempts refuses a late call at once, whatever is reported', async () => {
  const guards = [new RateLimiter({ limit: 1, per: MINUTE })];
  void retry(({ reportCost }) => wait(500).then(() => reportCost(0)), { guards });
  const { error, at } = await settle(retry(now, { guards, timeout: 1000 }));
  expect([error.name, at]).toEqual(['InvocationRejectedError', 0]);
});

describe('in a store', () => {
  /** A fixed window of 100 points, which counts those that it refuses too. */
  function createStore() {
    const [counts, left] = [[], () => MINUTE - (now() % MINUTE)];
    const add = (points) =>
      (counts[Math.floor(now() / MINUTE)] = (counts[Math.floor(now() / MINUTE)] ?? 0) + points);
    return {
      counts,
      consume: async (_key, points) =>
        add(points) > 100 ? Promise.reject({ msBeforeNext: left() }) : { msBeforeNext: left() },
      reward: async (_key, points) => add(-points),
    };
  }
  const report = (limiter, cost, millis) =>
    retry(({ reportCost }) => wait(millis).then(() => reportCost(cost)), {
      guards: [limiter],
      cost: 60,
    });

  test.each([
    [10, 1000, [10]],
    [150, 1000, [150]],
    [10, MINUTE - 20, [60]],
    [10, MINUTE + 20, [60]],
    [70, MINUTE + 20, [60, 10]],
  ])(
    'a cost of 60 that is reported as %d after %d ms leaves the windows at %j',
    async (cost, millis, counts) => {
      const store = createStore();
      await settle(report(quota(1000, { store }), cost, millis));
      expect(store.counts).toEqual(counts);
    },
  );

  test('a refund lets a call go on that the store has refused', async () => {
    const limiter = quota(1000, { store: createStore() });
    const { at } = await settle(
      Promise.all([report(limiter, 10, 1000), report(limiter, 10, 1000)]),
    );
    expect(at).toBe(2000);
  });

  test('a refund that the store confirms late wakes the call that waits', async () => {
    const store = createStore();
    const { reward } = store;
    store.reward = (key, points) => wait(200).then(() => reward(key, points));
    const limiter = quota(1000, { store });
    const calls = Promise.all([report(limiter, 10, 1000), report(limiter, 10, 1000)]);
    expect((await settle(calls)).at).toBe(2200);
  });

  test('a refusal is not believed if a refund has overtaken it', async () => {
    const store = createStore();
    const { consume } = store;
    store.consume = (key, points) => consume(key, points).finally(() => wait(100));
    const limiter = quota(1000, { store });
    const calls = Promise.all([report(limiter, 10, 50), report(limiter, 10, 50)]);
    expect((await settle(calls)).at).toBe(350);
  });

  test.each([
    ['as it was estimated', {}, 60, 0],
    ['lower, to a store that cannot give points back', { reward: undefined }, 10, 0],
    ['lower, in a window that never ends', {}, 10, 1],
  ])('a cost that is reported %s', async (_how, more, cost, rewards) => {
    const reward = jest.fn();
    const store = { consume: jest.fn(async () => ({ msBeforeNext: -1 })), reward, ...more };
    await settle(report(quota(1000, { store }), cost, 1000));
    expect([store.consume.mock.calls.length, reward.mock.calls.length]).toEqual([1, rewards]);
  });

  test('nothing goes back for an attempt that began while the store was down', async () => {
    jest.spyOn(console, 'error').mockImplementation();
    const store = { consume: () => Promise.reject(new Error('down')), reward: jest.fn() };
    await settle(report(quota(1000, { store }), 10, 100));
    expect(store.reward).not.toHaveBeenCalled();
  });

  test('an attempt that another guard refuses gives its points back', async () => {
    const store = createStore();
    const guards = [quota(1000, { store }), { admit: () => ({ reason: 'no' }) }];
    await settle(retry(now, { guards, cost: 60 }));
    expect(store.counts).toEqual([0]);
  });
});
