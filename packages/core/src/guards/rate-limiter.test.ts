import { InvocationRejectedError, RateLimiter } from '@retrykit/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import {
  abortAfter,
  failing,
  flaky,
  hang,
  heapGrowth,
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

describe('a turn that another guard refuses', () => {
  const refusing = (method) => ({
    admit: () =>
      method === 'admit' ? { reason: 'no' } : { confirm: () => ({ reason: 'no' }), settle() {} },
  });

  test.each(['admit', 'confirm'])('in %s is given back', async (method) => {
    const limiter = new RateLimiter({ limit: 1, per: 1000 });
    const refused = templateOf().execute(now, { guards: [limiter, refusing(method)] });
    await expect(refused).rejects.toMatchObject({ reason: 'no' });
    expect(await startsOf(limiter, 2)).toEqual([0, 1000]);
  });

  test('goes at once to a call that is waiting', async () => {
    const limiter = new RateLimiter({ limit: 1, per: 1000 });
    const late = { admit: () => wait(10).then(() => ({ reason: 'no' })) };
    templateOf()
      .execute(now, { guards: [limiter, late] })
      .catch(() => {});
    expect(await startsOf(limiter, 1)).toEqual([10]);
  });

  test('goes to the next if its caller aborts just as it comes', async () => {
    const [limiter, controller] = [new RateLimiter({ limit: 1, per: 1000 }), new AbortController()];
    await limiter.execute(now);
    const left = limiter.execute(now, { signal: controller.signal }).catch(String);
    jest.advanceTimersByTime(1000);
    controller.abort('stop');
    expect([await left, await startsOf(limiter, 1)]).toEqual(['stop', [1000]]);
  });
});

test('a refusal tells the wait, by the starts that those ahead must outlast', async () => {
  const limiter = new RateLimiter({ limit: 3, per: 1000, maxQueue: 1 });
  for (let call = 0; call < 3; call++) {
    await limiter.execute(now);
    jest.advanceTimersByTime(100);
  }
  void limiter.execute(now);
  await expect(limiter.execute(now)).rejects.toThrow(
    'The rate limit has no room for 800 ms, with 1 waiting',
  );
});

test('a call does not overtake a waiter whose timer is late', async () => {
  const [limiter, order] = [new RateLimiter({ limit: 1, per: 1000 }), []];
  await limiter.execute(now);
  setTimeout(() => limiter.execute(() => order.push('second')), 1000);
  await settle(limiter.execute(() => order.push('first')));
  expect(order).toEqual(['first', 'second']);
});

test('is idle once its last attempt is as old as the window, and its pause is over', async () => {
  const limiter = new RateLimiter({ limit: 5, per: 1000 });
  const idleAfter = (millis) => (jest.advanceTimersByTime(millis), limiter.isIdle);
  await limiter.execute(now);
  expect([idleAfter(999), idleAfter(1)]).toEqual([false, true]);
  await throttle(limiter, 2);
  expect([idleAfter(1999), idleAfter(1)]).toEqual([false, true]);
});

test('forgets old attempts', async () => {
  const limiter = new RateLimiter({ limit: 10, per: 10 });
  let time = 0;
  const { now: realNow } = performance;
  performance.now = () => time;
  const growth = await heapGrowth(() => {
    for (; time < 300_000; time++) limiter.admit('retry').settle('success');
  });
  performance.now = realNow;
  expect([growth < 1e6, limiter.isIdle]).toEqual([true, false]);
});

describe('a pause', () => {
  test('lets a few callers back soon after each other', async () => {
    const limiter = new RateLimiter();
    await throttle(limiter, 4);
    expect(await startsOf(limiter, 3)).toEqual([4000, 4200, 4400]);
  });

  test('spreads a crowd evenly, and is over in time for all', async () => {
    const limiter = new RateLimiter();
    await throttle(limiter, 4);
    const starts = await startsOf(limiter, 40);
    expect([starts[1], starts.at(-1)]).toEqual([4100, 7900]);
  });

  test('is lengthened by a later hint, and not disturbed by a failure that has none', async () => {
    const limiter = new RateLimiter();
    const failAfter = (millis, error) =>
      limiter.execute(() => wait(millis).then(() => Promise.reject(error))).catch(() => {});
    const failures = [failAfter(0, throttled(2)), failAfter(1000, throttled(2))];
    failures.push(failAfter(3050, new Error()));
    const { value } = await settle(wait(1).then(() => callsOf(limiter, 3)));
    expect(value).toEqual([3000, 3100, 3200]);
  });

  test('does not come of an abort, whatever headers it holds', async () => {
    const limiter = new RateLimiter();
    await limiter.execute(flaky({ ...throttled(4), name: 'AbortError' })).catch(() => {});
    expect(await startsOf(limiter, 1)).toEqual([0]);
  });

  test('makes a full queue of 0 refuse, with a store too', async () => {
    const store = new RateLimiterMemory({ points: 9, duration: 1 });
    const limiter = new RateLimiter({ store, maxQueue: 0 });
    await throttle(limiter, 4);
    await expect(limiter.execute(now)).rejects.toMatchObject({ retryAfter: 4000 });
  });
});

describe('what a store is asked', () => {
  const storeOf = (consume) => ({ consume: jest.fn(consume), block: jest.fn(async () => {}) });
  const refuseFor = (msBeforeNext) => () => Promise.reject({ msBeforeNext });

  test('nothing while its refusal holds, when a call that cannot wait is refused', async () => {
    const store = storeOf(refuseFor(999));
    const limiter = new RateLimiter({ store });
    void limiter.execute(now);
    await jest.advanceTimersByTimeAsync(400);
    await expect(
      templateOf().invoke(now, { guards: [limiter], timeout: 500 }),
    ).rejects.toMatchObject({ retryAfter: 600 });
    expect(store.consume).toHaveBeenCalledTimes(1);
  });

  test.each([
    [0, 1],
    [-1, 60_000],
    [1e9, 60_000],
    ['soon', 0],
  ])('after a refusal of %j ms, a call waits %d', async (millis, start) => {
    const store = storeOf(async () => {});
    store.consume.mockImplementationOnce(refuseFor(millis));
    expect(await startsOf(new RateLimiter({ store }), 1)).toEqual([start]);
  });

  test('one point for each call, and at most 32 at a time', async () => {
    const store = storeOf(() => wait(100));
    jest.advanceTimersByTime(5000);
    const starts = await startsOf(new RateLimiter({ store }), 40);
    expect([starts[31], starts[32], starts[39]]).toEqual([5100, 5200, 5200]);
    expect(store.consume).toHaveBeenCalledTimes(40);
  });

  test('a new point, if the caller that the last was for has left', async () => {
    const store = storeOf(() => wait(100));
    const limiter = new RateLimiter({ store });
    await settle(limiter.execute(now, { signal: abortAfter(50) }));
    expect(await startsOf(limiter, 1)).toEqual([200]);
  });

  test('again, if a request went down with its caller, as on workerd', async () => {
    const store = storeOf(async () => {});
    store.consume.mockImplementationOnce(hang);
    const limiter = new RateLimiter({ store });
    void limiter.execute(now);
    jest.clearAllTimers();
    jest.advanceTimersByTime(1001);
    expect(await startsOf(limiter, 1)).toEqual([1001]);
  });

  test('again a second after it failed', async () => {
    const store = storeOf(async () => failing()());
    const limiter = new RateLimiter({ store });
    for (const [millis, calls] of [
      [0, 1],
      [999, 1],
      [1, 2],
    ]) {
      jest.advanceTimersByTime(millis);
      await limiter.execute(now);
      expect(store.consume).toHaveBeenCalledTimes(calls);
    }
  });

  test.each([
    [0, 999, []],
    [3, 999, [['retrykit', 3]]],
    [3, 2999, []],
  ])('for a hint of %d s, while it refuses for %d ms: blocks %j', async (hint, held, blocks) => {
    const store = storeOf(refuseFor(held));
    store.consume.mockResolvedValueOnce({});
    await settle(throttle(new RateLimiter({ store }), hint));
    expect(store.block.mock.calls).toEqual(blocks);
    expect(store.consume).toHaveBeenCalledTimes(hint ? 2 : 1);
  });
});

test('names itself in an error', () =>
  expect(() => new RateLimiter({ rate: 1 })).toThrow('RateLimiter has no option'));
