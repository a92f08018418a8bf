import {
  CircuitBreaker,
  InvocationRejectedError,
  onTransientErrors,
  RateLimiter,
} from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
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
beforeEach(() => jest.spyOn(console, 'error').mockImplementation());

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

  test('spreads retries that all come back at its end', async () => {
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
    expect(limiter.snapshot().store).toBe('down');
    await settle(throttle(limiter, 1));
    store.consume.mockReset().mockResolvedValue({});
    await startsOf(limiter, 1);
    expect(store.consume).toHaveBeenCalledTimes(1);
    expect([console.error.mock.calls.length, limiter.snapshot().store]).toEqual([1, 'up']);
  });
});

test.each([
  [{ counts: 'tokens' }, 'counts must be "attempts" or "cost"'],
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
  const { isIdle } = limiter;
  performance.now = realNow;
  expect([growth < 1e6, isIdle]).toEqual([true, false]);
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
    const limiter = new RateLimiter({ limit: Infinity });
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
    [0, null, []],
    [3, null, [['retrykit:pause', 3]]],
    [3, { msBeforeNext: 999 }, [['retrykit:pause', 3]]],
    [3, { msBeforeNext: 2999 }, []],
  ])('for a hint of %d s, while its pause is %j: blocks %j', async (hint, pause, blocks) => {
    const store = { ...storeOf(async () => {}), get: jest.fn(async () => pause) };
    store.get.mockResolvedValueOnce(null);
    await settle(throttle(new RateLimiter({ store }), hint));
    expect([store.block.mock.calls, store.consume.mock.calls]).toEqual([blocks, [['retrykit', 1]]]);
  });
});

describe('counting cost', () => {
  const tokens = (options?) =>
    new RateLimiter({ limit: 100, per: 1000, counts: ' Cost', ...options });
  const callsCosting = (guards, ...costs) =>
    Promise.all(costs.map((cost) => templateOf().invoke(now, { guards, cost })));

  test('lets in at most the limit in any stretch, in order', async () => {
    const guards = [tokens()];
    const later = wait(400).then(() => callsCosting(guards, '30', 29.5, 70, 0, undefined));
    const { value } = await settle(Promise.all([callsCosting(guards, 60), later]));
    expect(value).toEqual([[0], [400, 1000, 1400, 1400, 2000]]);
  });

  test('refuses at once a cost above the limit, or one whose turn would come too late', async () => {
    const limiter = tokens();
    await expect(limiter.execute(now, { cost: 101 })).rejects.toThrow(
      'A cost of 101 is above the rate limit of 100',
    );
    void callsCosting([limiter], 100, 60);
    const late = templateOf().invoke(now, { guards: [limiter], cost: 50, timeout: 1500 });
    await expect(late).rejects.toMatchObject({ retryAfter: 2000 });
  });

  test('is not done by a limiter that counts attempts', async () =>
    expect(await callsCosting([new RateLimiter({ limit: 2, per: 1000 })], 500, 500)).toEqual([
      0, 0,
    ]));

  test('is done in its store too', async () => {
    const store = new RateLimiterMemory({ points: 50, duration: 1 });
    const { value } = await settle(callsCosting([tokens({ store })], 30, 20, 1));
    expect(value.map((start) => Math.floor(start / 1000))).toEqual([0, 0, 1]);
    await expect(tokens({ store }).execute(now, { cost: 51 })).rejects.toThrow('rate limit of 50');
  });

  test('takes a decorated method’s cost from its arguments', async () => {
    class Model {
      @Retryable({ guards: [tokens()], cost: (text) => text?.length ?? -1 })
      async ask(_text?) {
        return now();
      }
    }
    const asked = ['a'.repeat(80), 'a'.repeat(21)].map((text) => new Model().ask(text));
    expect((await settle(Promise.all(asked))).value).toEqual([0, 1000]);
    await expect(new Model().ask()).rejects.toThrow('What cost returns must be a finite number');
  });
});

describe('with no limit', () => {
  const refuse = (limiter) =>
    limiter.execute(() => wait(1).then(flaky({ status: 429 }))).catch(() => {});

  test('it holds nothing back at first', async () => {
    expect(new Set(await startsOf(new RateLimiter(), 20))).toEqual(new Set([0]));
  });

  test('a lone 429 is forgotten within a few seconds of use', async () => {
    const limiter = new RateLimiter();
    await limiter.execute(now);
    await settle(wait(30_000).then(() => refuse(limiter)));
    const starts = await startsOf(limiter, 500);
    expect([starts.at(-1) - starts[0] < 3000, limiter.snapshot().rate]).toEqual([true, Infinity]);
  });

  test('a limit that has held nobody back for a minute is forgotten', async () => {
    const limiter = new RateLimiter();
    await settle(Promise.all([refuse(limiter), refuse(limiter)]));
    const rateAfter = (millis) => (jest.advanceTimersByTime(millis), limiter.snapshot().rate);
    expect([rateAfter(59_000), rateAfter(1000)]).toEqual([1, Infinity]);
  });

  test('while nothing is accepted, it sends single attempts, ever further apart', async () => {
    const [limiter, times] = [new RateLimiter(), []];
    await settle(Promise.all([refuse(limiter), refuse(limiter)]));
    const probe = () =>
      limiter.execute(() => (times.push(now()), wait(1).then(flaky({ status: 429 }))));
    await settle(Promise.allSettled(Array.from({ length: 6 }, probe)));
    expect(times.slice(2).map((time, at) => Math.round((time - times[at + 1]) / 1000))).toEqual([
      2, 4, 8, 8,
    ]);
  });

  test('100 workers lose no call to a quota of 80 a minute that gives no hint', async () => {
    const template = templateOf(
      { ...onTransientErrors, maxRetries: 5 },
      { guards: [new RateLimiter()] },
    );
    const counts = [];
    async function request() {
      const minute = Math.floor(now() / 60_000);
      const isRefused = (counts[minute] = (counts[minute] ?? 0) + 1) > 80;
      await wait(100);
      if (isRefused) throw { status: 429 };
    }
    async function work() {
      for (let call = 0; call < 4; call++) await template.invoke(request);
    }
    const { error, at } = await settle(Promise.all(Array.from({ length: 100 }, work)));
    expect([error, at < 330_000]).toEqual([undefined, true]);
  });
});

test('a limiter with a limit learns nothing', async () => {
  const limiter = new RateLimiter({ limit: 50, per: '10s' });
  await Promise.all([throttle(limiter, 0), throttle(limiter, 0)]);
  expect(limiter.snapshot()).toEqual({ rate: 5, waiting: 0, pausedFor: 0, store: undefined });
});

test('its snapshot shows the queue and the pause', async () => {
  const limiter = new RateLimiter();
  await throttle(limiter, 4);
  void callsOf(limiter, 3);
  expect(limiter.snapshot()).toMatchObject({ waiting: 3, pausedFor: 4000 });
});

describe('guards that outlive a test, whose clock then starts again', () => {
  const guards = [
    new RateLimiter({ limit: 2, per: '1h' }),
    new CircuitBreaker({ minimumCalls: 1 }),
  ];

  test.each([1, 2])('have forgotten it (%d)', async () => {
    const call = (operation) => templateOf({ maxRetries: 0 }).invoke(operation, { guards });
    expect(await call(now)).toBe(0);
    jest.advanceTimersByTime(5000);
    await expect(call(flaky(throttled(30)))).rejects.toMatchObject({ status: 429 });
  });
});

test('names itself in an error', () =>
  expect(() => new RateLimiter({ rate: 1 })).toThrow('RateLimiter has no option'));

test('a hint that comes between a turn and its call sends the call back to the queue', async () => {
  const limiter = new RateLimiter({ limit: 2, per: 100 });
  const first = limiter.admit('first-attempt');
  await limiter.execute(now);
  const queued = limiter.execute(now);
  jest.advanceTimersByTime(100);
  first.settle('failure', throttled(2));
  expect((await settle(queued)).value).toBe(2100);
  expect(await startsOf(limiter, 1)).toEqual([2200]);
});

test('tells the wait of a call that is several windows away', async () => {
  const limiter = new RateLimiter({ limit: 10, per: 1000, counts: 'cost' });
  const waitOf = (cost) => limiter.admit('retry', { cost, remainingTime: 0 }).error.retryAfter;
  await limiter.execute(now, { cost: 10 });
  for (const cost of [2, 3, 5]) {
    jest.advanceTimersByTime(cost === 2 ? 1000 : 100);
    await limiter.execute(now, { cost });
  }
  const controller = new AbortController();
  limiter.execute(now, { cost: 10, signal: controller.signal }).catch(() => {});
  expect([2, 5, 6].map(waitOf)).toEqual([1800, 1900, 2000]);
  controller.abort();
  expect([2, 5, 6].map(waitOf)).toEqual([800, 900, 1000]);
  void limiter.execute(now, { cost: 2 });
  await jest.advanceTimersByTimeAsync(800);
  expect(waitOf(3)).toBe(100);
});

test('a confirmed turn that goes unused frees its cost, and leaves the others theirs', () => {
  const limiter = new RateLimiter({ limit: 10, per: 1000, counts: 'cost' });
  const permits = [2, 3, 5].map((cost) => {
    jest.advanceTimersByTime(100);
    const permit = limiter.admit('retry', { cost });
    permit.confirm();
    return permit;
  });
  permits[1].settle('unused');
  const waitOf = (cost) => limiter.admit('retry', { cost, remainingTime: 0 }).error.retryAfter;
  expect([5, 6, 10].map(waitOf)).toEqual([800, 1000, 1000]);
  jest.advanceTimersByTime(900);
  permits[0].settle('unused');
  expect(waitOf(6)).toBe(100);
});

test('a call with no cost costs 1', async () => {
  const limiter = new RateLimiter({ limit: 1, per: 50, counts: 'cost' });
  expect(await startsOf(limiter, 2)).toEqual([0, 50]);
});

test.each([
  [' Minute ', 1],
  ['s', 60],
  ['2 min', 0.5],
])('60 per %j is a rate of %d a second', (per, rate) =>
  expect(new RateLimiter({ limit: 60, per }).snapshot().rate).toBe(rate),
);
