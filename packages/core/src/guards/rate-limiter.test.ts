import { InvocationRejectedError, RateLimiter } from '@retrykit/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import {
  abortAfter,
  failing,
  flaky,
  hang,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const now = () => performance.now();
const throttled = (seconds) => ({ status: 429, headers: { 'retry-after': seconds } });
const throttle = (limiter, seconds) =>
  limiter.execute(() => Promise.reject(throttled(seconds))).catch(() => {});
const callsOf = (limiter, count) =>
  Promise.all(Array.from({ length: count }, () => limiter.execute(now)));
const startsOf = async (limiter, count) => (await settle(callsOf(limiter, count))).value;

test('lets in at most the limit in any stretch, in order', async () => {
  const limiter = new RateLimiter({ limit: '2', per: '1s' });
  const later = wait(600).then(() => callsOf(limiter, 4));
  const { value } = await settle(Promise.all([limiter.execute(now), later]));
  expect(value).toEqual([0, [600, 1000, 1600, 2000]]);
});

test('100,000 waiters share one timer, which goes with the last of them', async () => {
  const [limiter, controller] = [new RateLimiter({ limit: 1, per: '1h' }), new AbortController()];
  const calls = Array.from({ length: 100_000 }, () =>
    limiter.execute(now, { signal: controller.signal }).catch(String),
  );
  expect(jest.getTimerCount()).toBe(1);
  controller.abort('stop');
  expect([new Set(await Promise.all(calls)), jest.getTimerCount()]).toEqual([
    new Set([0, 'stop']),
    0,
  ]);
});

test('refuses at once what cannot fit, or has no place in the queue', async () => {
  const limiter = new RateLimiter({ limit: 2, per: 1000, maxQueue: 3 });
  const run = (timeout) =>
    templateOf()
      .execute(now, { guards: [limiter], timeout })
      .catch(({ reason, cause }) => [reason, cause.retryAfter, now()]);
  const { value } = await settle(Promise.all([1, 1, 1000, 1001, 1001, 2000, 2001, '1h'].map(run)));
  const refused = (millis) => ['rate-limit', millis, 0];
  expect(value).toEqual([0, 0, refused(1000), 1000, 1000, refused(2000), 2000, refused(2000)]);
  await expect(callsOf(new RateLimiter({ limit: 1, per: 5, maxQueue: 0 }), 2)).rejects.toThrow(
    InvocationRejectedError,
  );
});

test('counts retries, and gives the turn of a caller that left to the next', async () => {
  const guards = [new RateLimiter({ limit: 1, per: 100 })];
  const operation = failing();
  const runs = [{}, { signal: abortAfter(50) }].map((more) =>
    templateOf({ delay: 1 }).invoke(operation, { guards, ...more }),
  );
  await settle(Promise.allSettled(runs));
  expect(operation.times).toEqual([0, 100, 200, 300]);
});

describe('a hint', () => {
  test.each([2, 20, 5000])('holds %d callers back, and then spreads them out', async (count) => {
    const limiter = new RateLimiter();
    await throttle(limiter, 4);
    const starts = await startsOf(limiter, count);
    const perTenth = new Map();
    for (const start of starts) {
      perTenth.set(Math.floor(start / 100), (perTenth.get(Math.floor(start / 100)) ?? 0) + 1);
    }
    expect([starts[0], starts.at(-1) <= 8000]).toEqual([4000, true]);
    expect(Math.max(...perTenth.values())).toBeLessThanOrEqual(Math.ceil(count / 30));
    jest.advanceTimersByTime(8000);
    expect(new Set(await startsOf(limiter, 3)).size).toBe(1);
  });

  test('also spreads retries that all come back at its end', async () => {
    const template = templateOf({ respectRetryAfter: true }, { guards: [new RateLimiter()] });
    const operations = Array.from({ length: 10 }, () => flaky(throttled(2)));
    await settle(Promise.all(operations.map((operation) => template.invoke(operation))));
    expect(new Set(operations.map(({ times }) => times[1])).size).toBe(10);
  });

  test('of a year holds for a minute, and a shorter one does not cut that short', async () => {
    const limiter = new RateLimiter();
    await Promise.all([throttle(limiter, 31_536_000), throttle(limiter, 1)]);
    expect(await startsOf(limiter, 1)).toEqual([60_000]);
  });
});

describe('a store', () => {
  const sharing = (store, options?) =>
    [1, 2].map(() => new RateLimiter({ limit: 10, per: 1000, store, ...options }));
  const memory = () => new RateLimiterMemory({ points: 3, duration: 1 });

  test('shares its quota', async () => {
    const { value } = await settle(
      Promise.all(sharing(memory()).map((limiter) => callsOf(limiter, 4))),
    );
    const seconds = value.flat().map((start) => Math.floor(start / 1000));
    expect(seconds.sort()).toEqual([0, 0, 0, 1, 1, 1, 2, 2]);
  });

  test('shares a pause, in whole seconds', async () => {
    const [first, second] = sharing(memory());
    await throttle(first, 2.5);
    const [one, two] = await startsOf(second, 2);
    expect([Math.floor(one / 100), two > one]).toEqual([30, true]);
  });

  test('keeps a long pause when another process reports a short one', async () => {
    const store = memory();
    const [[first, second], [third]] = [sharing(store), sharing(store)];
    await settle(
      Promise.all([
        throttle(first, 10),
        second.execute(() => wait(50).then(() => Promise.reject(throttled(1)))).catch(() => {}),
      ]),
    );
    expect(Math.floor((await startsOf(third, 1))[0] / 1000)).toBe(10);
  });

  test.each([
    [0, 1],
    [5, 5],
  ])('with a maxQueue of %d lets %d of a burst wait for it', async (maxQueue, served) => {
    const [limiter] = sharing(memory(), { maxQueue });
    const burst = Array.from({ length: 50 }, () => limiter.execute(now));
    const { value } = await settle(Promise.allSettled(burst));
    expect(value.filter(({ status }) => status === 'fulfilled')).toHaveLength(served);
  });

  test.each([
    ['rejects', async () => failing()(), 0],
    ['throws', failing(), 0],
    ['hangs', hang, 500],
  ])('that %s leaves the local limit, and is asked again later', async (_fault, broken, delay) => {
    const store = { consume: jest.fn(broken), block: broken };
    const [limiter] = sharing(store, { limit: 2, per: 100 });
    expect(await startsOf(limiter, 3)).toEqual([delay, delay, delay + 100]);
    await settle(throttle(limiter, 1));
    store.consume.mockReset().mockResolvedValue({});
    await startsOf(limiter, 1);
    expect(store.consume).toHaveBeenCalledTimes(1);
  });
});

test.each([
  [{ limit: 5 }, 'per must be given with limit'],
  [{ limit: 0, per: 1 }, 'limit must be a whole number from 1'],
  [{ store: {} }, 'store must be a limiter of rate-limiter-flexible'],
])('refuses %j', (options, message) => expect(() => new RateLimiter(options)).toThrow(message));
