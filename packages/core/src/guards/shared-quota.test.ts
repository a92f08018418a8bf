// Real stores are in packages/client-tests.

import { ConcurrencyLimiter, RateLimiter } from '@retrykit/core';
import { hang, settle, templateOf, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();
beforeEach(() => jest.spyOn(console, 'error').mockImplementation());

const now = () => performance.now();
const storeOf = (more?) => ({ consume: jest.fn(async () => {}), ...more });

test.each([
  [{ _limiters: [] }, 'store cannot be a RateLimiterUnion'],
  [{ execEvenly: true }, 'store cannot have execEvenly'],
  [{ blockDuration: 5 }, 'store cannot have blockDuration'],
  [{ inMemoryBlockDuration: 5 }, 'store cannot have inMemoryBlockDuration'],
  [{ useRedisPackage: false, client: {} }, 'store needs useRedisPackage'],
])('a store with %j is refused', (more, message) =>
  expect(() => new RateLimiter({ store: storeOf(more) })).toThrow(message),
);

test.each([
  { useRedisPackage: true },
  { useRedisPackage: false, useRedis3AndLowerPackage: true },
  { useRedisPackage: false, client: { rlflxIncr() {} } },
])('a store with %j is used', async (more) => {
  const store = storeOf(more);
  await new RateLimiter({ store }).execute(now);
  expect(store.consume).toHaveBeenCalledTimes(1);
});

test('a store that hangs is reported at its first failure, and not again', async () => {
  const limiter = new RateLimiter({ store: storeOf({ consume: hang }) });
  const report = [
    'retrykit: the store of a RateLimiter failed',
    new Error('It gave no answer in 500 ms'),
  ];
  for (const _outage of ['begins', 'goes on']) {
    await settle(limiter.execute(now));
    expect(console.error.mock.calls).toEqual([report]);
    jest.advanceTimersByTime(1000);
  }
});

test.each([
  [5, 999, [['retrykit', 5]]],
  [5, 499, []],
  [1, 999, []],
])('a cost of %d that is refused for %d ms gives back %j', async (cost, msBeforeNext, rewards) => {
  const store = storeOf({ reward: jest.fn() });
  store.consume.mockRejectedValueOnce({ msBeforeNext });
  await settle(new RateLimiter({ store, counts: 'cost' }).execute(now, { cost }));
  expect(store.reward.mock.calls).toEqual(rewards);
});

test('a store need not be able to give points back', async () => {
  const store = storeOf();
  store.consume.mockRejectedValueOnce({ msBeforeNext: 999 });
  const limiter = new RateLimiter({ store, counts: 'cost' });
  expect((await settle(limiter.execute(now, { cost: 5 }))).value).toBe(1000);
});

test('takes no point during the fleet’s pause, and a new one after it', async () => {
  const store = storeOf({ get: jest.fn().mockResolvedValueOnce({ msBeforeNext: 999 }) });
  store.consume.mockImplementation(async () => void times.push(now()));
  const times = [];
  const { value } = await settle(new RateLimiter({ store }).execute(now));
  expect([value, times]).toEqual([1000, [1000]]);
});

test('reads the pause once for the calls that it asks for together', async () => {
  const store = storeOf({ get: jest.fn(() => wait(10)) });
  const limiter = new RateLimiter({ store, counts: 'cost' });
  const calls = [limiter.execute(now), limiter.execute(now)];
  expect(store.get).toHaveBeenCalledTimes(1);
  await settle(Promise.all(calls));
});

test('asks for no more points than its own limit lets start', async () => {
  const store = storeOf({ consume: jest.fn(() => wait(10)) });
  const limiter = new RateLimiter({ store, limit: 2, per: '1s' });
  const calls = Array.from({ length: 5 }, () => limiter.execute(now));
  await jest.advanceTimersByTimeAsync(5);
  expect(store.consume).toHaveBeenCalledTimes(2);
  await settle(Promise.all(calls));
});

test('a call that leaves passes its points on to the next', async () => {
  const store = storeOf({ consume: jest.fn(() => wait(10)) });
  const [limiter, controller] = [new RateLimiter({ store, counts: 'cost' }), new AbortController()];
  const calls = [
    limiter.execute(now, { cost: 3, signal: controller.signal }),
    limiter.execute(now, { cost: 5 }),
  ];
  controller.abort();
  await settle(Promise.allSettled(calls));
  expect(store.consume.mock.calls.map(([, points]) => points)).toEqual([3, 2]);
});

test.each([
  [1000, 1],
  [1001, 2],
])(
  'a point that waits %d ms for a guard of the user’s is taken %d times',
  async (millis, times) => {
    const [store, waits] = [storeOf(), [millis]];
    const slow = { admit: () => wait(waits.pop() ?? 0).then(() => ({ settle() {} })) };
    await settle(templateOf().invoke(now, { guards: [new RateLimiter({ store }), slow] }));
    expect(store.consume).toHaveBeenCalledTimes(times);
  },
);

test('a store is asked only once the other limiters have let the attempt through', async () => {
  const store = storeOf();
  const guards = [
    new RateLimiter({ store }),
    new ConcurrencyLimiter(1),
    new RateLimiter({ limit: 1, per: 50 }),
  ];
  await guards[2].execute(now);
  const run = templateOf().invoke(now, { guards });
  await jest.advanceTimersByTimeAsync(49);
  expect(store.consume).not.toHaveBeenCalled();
  expect((await settle(run)).value).toBe(50);
});
