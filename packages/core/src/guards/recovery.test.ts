// Guards let calls through again once a fault has passed, and hold back only those that it concerns.

import {
  CircuitBreaker,
  CircuitOpenError,
  ConcurrencyLimiter,
  onTransientErrors,
  perKey,
  RateLimiter,
  retry,
  RetryTemplate,
} from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { createRetryingFetch } from '@retrykit/http';
import { abortAfter, hang, heapGrowth, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const MINUTE = 60_000;
const now = () => performance.now();
const advance = (millis) => jest.advanceTimersByTimeAsync(millis);
const times = (count, start) => Promise.all(Array.from({ length: count }, (_, at) => start(at)));

/** Workers make calls until that time. Gives the times at which they succeeded. */
async function work(workers, until, call) {
  const successes = [];
  let calls = 0;
  async function loop() {
    while (now() < until) {
      await call(calls++).then(
        () => successes.push(now()),
        () => wait(50),
      );
    }
  }
  await settle(times(workers, loop));
  return successes;
}

describe('a learning limiter', () => {
  const answer = (millis, isRefused) =>
    wait(millis).then(() => isRefused && Promise.reject({ status: 429 }));

  test.each([
    ['alone', {}, {}, (call) => call()],
    ['in scopes of 2 s', {}, {}, (call) => withRetryScope({ timeout: '2s' }, call)],
    ['with maxQueue: 0', { maxQueue: 0 }, {}, (call) => call()],
    ['with targets', {}, { targets: ['a', 'b'] }, (call) => call()],
  ])(
    'gives one caller its rate back after five minutes of 429s, %s',
    async (_how, options, more, around) => {
      const template = new RetryTemplate({
        ...onTransientErrors,
        guards: [new RateLimiter(options)],
        ...more,
      });
      const call = () => around(() => template.invoke(() => answer(50, now() < 5 * MINUTE)));
      const successes = await work(1, 8.5 * MINUTE, call);
      expect(successes.filter((at) => at > 8 * MINUTE).length).toBeGreaterThan(0.8 * 20 * 30);
    },
  );

  test.each([
    ['1 call in 100 is always refused', 20, (call) => call % 100 === 99],
    ['a lone caller’s 1 call in 100 is', 1, (call) => call % 100 === 99],
    ['the second and fourth requests are', 1, (_call, request) => request === 1 || request === 3],
    ['all are refused in its first second', 20, (_call, _request, age) => age < 1000],
    ['a lone caller’s are, for three', 1, (_call, _request, age) => age < 3000],
    ['1 request in 50 is refused', 20, (_call, request) => request % 50 === 49],
  ])('keeps 80% of the calls that pass without it, if %s', async (_trouble, workers, isRefused) => {
    jest.spyOn(Math, 'random').mockReturnValue(0.5);
    async function count(guards) {
      const template = new RetryTemplate({ ...onTransientErrors, guards });
      const start = now();
      let requests = 0;
      const call = (number) =>
        template.invoke(() =>
          answer(90 + (requests % 21), isRefused(number, requests++, now() - start)),
        );
      return (await work(workers, now() + (workers > 1 ? 0.5 : 5) * MINUTE, call)).length;
    }
    const plain = await count([]);
    expect(await count([new RateLimiter()])).toBeGreaterThan(0.8 * plain);
  });

  test('raises one caller’s rate within a minute after a quota has risen', async () => {
    const template = new RetryTemplate({ ...onTransientErrors, guards: [new RateLimiter()] });
    let nextAt = 0;
    function request() {
      const isRefused = now() < 20_000 && now() < nextAt;
      if (!isRefused) nextAt = now() + 200;
      return answer(50, isRefused);
    }
    const successes = await work(1, 90_000, () => template.invoke(request));
    expect(successes.filter((at) => at > 80_000).length).toBeGreaterThan(0.8 * 20 * 10);
  });

  describe('with ten calls a second that cannot wait for long', () => {
    /** The shares of calls that succeed and of requests that are refused, after the second minute. */
    async function load(isRefused) {
      jest.spyOn(Math, 'random').mockReturnValue(0.5);
      const guards = [new RateLimiter()];
      const template = new RetryTemplate({ ...onTransientErrors, guards, timeout: '10s' });
      const refusals = [];
      const request = () => {
        refusals.push({ at: now(), isRefused: isRefused(refusals.length) });
        return answer(30, refusals.at(-1).isRefused);
      };
      const call = (number) => wait(100 * number).then(() => template.invoke(request));
      const calls = Promise.allSettled(Array.from({ length: 1800 }, (_, number) => call(number)));
      await settle(calls);
      const share = (items, test) => items.filter(test).length / items.length;
      return {
        served: share((await calls).slice(1200), ({ status }) => status === 'fulfilled'),
        refused: share(
          refusals.filter(({ at }) => at > 2 * MINUTE),
          (request) => request.isRefused,
        ),
      };
    }

    test('does not let stray 429s keep a low limit in place', async () => {
      const { served } = await load((request) => [1, 2, 3].includes(request) || request % 20 === 9);
      expect(served).toBeGreaterThan(0.95);
    });

    test('still keeps to a real quota', async () => {
      let nextAt = 0;
      const { served, refused } = await load(() => {
        if (now() < nextAt) return true;
        nextAt = now() + 200;
        return false;
      });
      expect(served).toBeGreaterThan(0.45);
      expect(refused).toBeLessThan(0.05);
    });
  });
});

test.each([undefined, '', ' '])('a rate limiter with per and the limit %j is refused', (limit) =>
  expect(() => new RateLimiter({ limit, per: '1s' })).toThrow(/^limit must be given/),
);

describe('a hint from one host', () => {
  function crawler(guards, options?) {
    const starts = [];
    async function serve(url) {
      const isFirst = starts.push(`${new URL(url).hostname}@${now()}`) === 1;
      await wait(10);
      return new Response(null, isFirst ? { status: 429, headers: { 'retry-after': '5' } } : {});
    }
    const fetch = createRetryingFetch({ fetch: serve, guards, maxAttempts: 1, ...options });
    return { starts, get: (host, init?) => fetch(`http://${host}/`, init) };
  }

  test('lasts while other hosts give hints of their own', async () => {
    const starts = [];
    async function serve(url) {
      const { hostname } = new URL(url);
      starts.push(`${hostname}@${now()}`);
      const headers = { 'retry-after': hostname === 'slow' ? '30' : '1' };
      return new Response(null, { status: 429, headers });
    }
    const guards = [new RateLimiter({ limit: Infinity })];
    const fetch = createRetryingFetch({ fetch: serve, guards, maxAttempts: 1 });
    for (const host of ['slow', 'a', 'b', 'c', 'd', 'e']) {
      await settle(fetch(`http://${host}/`));
      await advance(2000);
    }
    await settle(fetch('http://slow/'));
    expect(Number(starts.at(-1).replace('slow@', ''))).toBeGreaterThanOrEqual(30_000);
  });

  test('pauses only that host, whose waiting calls hold no slot', async () => {
    const limiter = new RateLimiter({ limit: 100, per: 1000 });
    const { starts, get } = crawler([limiter, new ConcurrencyLimiter(1)]);
    const calls = Promise.all([...'aaab'].map((host) => get(host)));
    await advance(1010);
    expect(limiter.snapshot()).toMatchObject({ waiting: 2, pausedFor: 4000 });
    await settle(calls);
    expect(starts).toEqual(['a@0', 'b@10', 'a@5010', 'a@5260']);
  });

  test('sends that host’s calls out of the queue, without using its room', async () => {
    const { starts, get } = crawler([new RateLimiter({ limit: 1, per: 100 })]);
    await settle(Promise.all([...'aab'].map((host) => get(host))));
    expect(starts).toEqual(['a@0', 'b@100', 'a@5010']);
  });

  test.each([
    ['its deadline', {}, (call) => withRetryScope({ timeout: 1000 }, call)],
    ['maxQueue', { maxQueue: 0 }, (call) => call()],
  ])('refuses a call at once that cannot wait, because of %s', async (_limit, options, around) => {
    const { get } = crawler([new RateLimiter({ limit: Infinity, ...options })]);
    await settle(get('a'));
    expect(await settle(around(() => get('a')))).toMatchObject({
      error: { retryAfter: 5000, message: expect.stringContaining('paused') },
      at: 10,
    });
  });

  test('is not shortened by a later hint from that host', async () => {
    const limiter = new RateLimiter({ limit: Infinity });
    const fail = (seconds) => () =>
      wait(10).then(() => Promise.reject({ status: 429, headers: { 'retry-after': seconds } }));
    const options = { guards: [limiter], targets: ['a'], maxRetries: 0 };
    await settle(Promise.allSettled(['5', '1'].map((seconds) => retry(fail(seconds), options))));
    expect(limiter.snapshot().pausedFor).toBe(5000);
  });

  test('spreads calls that come just after it', async () => {
    const { starts, get } = crawler([new RateLimiter({ limit: Infinity })]);
    await settle(get('a'));
    await advance(5000);
    await settle(Promise.all([...'aaa'].map((host) => get(host))));
    expect(starts).toEqual(['a@0', 'a@5010', 'a@5260', 'a@5510']);
  });

  test('refuses a call whose deadline is just when it ends', async () => {
    const { get } = crawler([new RateLimiter({ limit: Infinity })]);
    await settle(get('a'));
    const { error, at } = await settle(withRetryScope({ timeout: 5000 }, () => get('a')));
    expect([error.name, at]).toEqual(['InvocationRejectedError', 10]);
  });

  test('is forgotten once it has ended, so that many hosts take no memory', async () => {
    const limiter = new RateLimiter({ limit: Infinity });
    const refuse = () => Promise.reject({ status: 429, headers: { 'retry-after-ms': '1' } });
    async function visit(from, count) {
      for (let host = from; host < from + count; host++) {
        const options = { guards: [limiter], targets: [`${host}`], maxRetries: 0 };
        await retry(refuse, options).catch(() => jest.advanceTimersByTime(2));
      }
    }
    await visit(0, 500);
    expect(await heapGrowth(() => visit(500, 3000))).toBeLessThan(1_000_000);
    expect(limiter.isIdle).toBe(true);
  });

  test('is shared through a store for that host alone', async () => {
    const blocked = new Map();
    const store = {
      consume: async () => {},
      block: async (key, seconds) => blocked.set(key, now() + 1000 * seconds),
      get: async (key) =>
        blocked.get(key) > now() ? { msBeforeNext: blocked.get(key) - now() } : null,
    };
    await settle(crawler([new RateLimiter({ store })]).get('a'));
    const fetch = async () => new Response(String(now()));
    const get = createRetryingFetch({ fetch, guards: [new RateLimiter({ store })] });
    const calls = ['a', 'b'].map((host) =>
      get(`http://${host}/`).then((response) => response.json()),
    );
    expect((await settle(Promise.all(calls))).value).toEqual([5011, 10]);
  });
});

describe('perKey, past maxKeys', () => {
  test('breaks no limit of 1,001 hosts, and shrinks once they have expired', async () => {
    const guard = perKey(() => new RateLimiter({ limit: 1, per: '10s', maxQueue: 0 }));
    const template = new RetryTemplate({ guards: [guard] });
    const visit = (key) => template.invoke(() => 1, { key }).catch(() => 0);
    let served = 0;
    for (let call = 0; call < 3003; call++) served += await visit(call % 1001);
    expect([served, guard.size]).toEqual([1001, 1001]);
    await advance(10_000);
    await visit('new');
    expect(guard.size).toBe(1000);
  });

  test('asks each open breaker for its state only a few times', () => {
    const guard = perKey(() => new CircuitBreaker({ minimumCalls: 1 }), { maxKeys: 1000 });
    const state = jest.spyOn(CircuitBreaker.prototype, 'state', 'get');
    for (let key = 0; key < 3000; key++) {
      guard.admit('retry', { key: `${key}` }).settle('failure', 'down');
    }
    expect([guard.size, state.mock.calls.length < 5 * 3000]).toEqual([1000, true]);
  });
});

describe('a breaker with no openFor', () => {
  const fail = (breaker) => breaker.execute(() => Promise.reject('down')).catch(() => {});
  async function reopen(breaker) {
    await fail(breaker);
    const { retryAfter } = breaker.snapshot();
    await advance(retryAfter);
    return retryAfter / 1000;
  }

  test.each([
    [{}, [1, 2, 4, 8, 16, 30, 30]],
    [{ openFor: '5s' }, [5, 5, 5, 5, 5, 5, 5]],
  ])('opens for twice as long each time, unlike one with it (%j)', async (options, expected) => {
    const [breaker, seconds] = [new CircuitBreaker({ minimumCalls: 1, ...options }), []];
    while (seconds.length < 7) seconds.push(await reopen(breaker));
    expect(seconds).toEqual(expected);
  });

  test.each([
    ['closed for less than a window', () => advance(29_999), 2],
    ['closed for a whole window', () => advance(30_000), 1],
    ['reset', (breaker) => breaker.reset(), 1],
  ])('that has been %s next opens for the right time', async (_how, pass, seconds) => {
    const breaker = new CircuitBreaker({ minimumCalls: 1 });
    await reopen(breaker);
    await breaker.execute(() => 'ok');
    await pass(breaker);
    expect(await reopen(breaker)).toBe(seconds);
  });

  test('is closed again within 3 s of an outage of 1 s', async () => {
    const breaker = new CircuitBreaker();
    const successes = await work(2, 5000, () =>
      breaker.execute(() => wait(10).then(() => now() < 1000 && Promise.reject('down'))),
    );
    expect([successes[0] < 4000, breaker.state]).toEqual([true, 'closed']);
  });
});

describe('under whenOpen: wait', () => {
  async function opened(options?) {
    const breaker = new CircuitBreaker({ minimumCalls: 1, whenOpen: ' Wait ', ...options });
    await breaker.execute(() => Promise.reject('down')).catch(() => {});
    return breaker;
  }

  test('a reconnect loop goes on, with one attempt each time that the breaker half opens', async () => {
    const connect = jest.fn(() => (now() < 10 * MINUTE ? Promise.reject('down') : 'connected'));
    const guards = [new CircuitBreaker({ whenOpen: 'wait' })];
    const { value } = await settle(retry(connect, { guards, maxRetries: Infinity, delay: 100 }));
    expect([value, connect.mock.calls.length]).toEqual(['connected', 34]);
  });

  test('one call is the trial, and the others follow gradually', async () => {
    const guards = [await opened()];
    const { value } = await settle(
      times(5, () => retry(() => ((start) => wait(100).then(() => start))(now()), { guards })),
    );
    expect(value).toEqual([1000, 1100, 1150, 1200, 1250]);
  });

  test('a new call goes before a retry', async () => {
    const [breaker, order] = [new CircuitBreaker({ minimumCalls: 1, whenOpen: 'wait' }), []];
    const call = (name, fails) =>
      retry(
        ({ retryCount }) => (order.push(name), fails && !retryCount && Promise.reject('down')),
        { guards: [breaker], delay: 0 },
      );
    await settle(Promise.all([call('old', true), wait(500).then(() => call('new', false))]));
    expect(order).toEqual(['old', 'new', 'old']);
  });

  test('a trial passes when it reports progress, though its connection never ends', async () => {
    const guards = [await opened()].map((breaker) => perKey(() => breaker));
    void retry(({ reportProgress }) => wait(100).then(reportProgress).then(hang), { guards });
    expect((await settle(retry(now, { guards }))).value).toBe(1100);
  });

  test('a trial that hangs holds the others for 30 s', async () => {
    const breaker = await opened();
    void breaker.execute(hang);
    expect((await settle(breaker.execute(now))).value).toBe(31_000);
  });

  test('a call that another guard has delayed waits if the breaker has opened meanwhile', async () => {
    const guards = [
      new CircuitBreaker({ minimumCalls: 1, whenOpen: 'wait' }),
      new ConcurrencyLimiter(1),
    ];
    retry(() => wait(10).then(() => Promise.reject('down')), { guards, maxRetries: 0 }).catch(
      () => {},
    );
    expect((await settle(retry(now, { guards }))).value).toBe(1010);
  });

  test('an isolated breaker holds calls until it is reset', async () => {
    const breaker = await opened();
    breaker.isolate();
    setTimeout(() => breaker.reset(), MINUTE);
    expect((await settle(retry(now, { guards: [breaker] }))).value).toBe(MINUTE);
  });

  test('a call that could not wait long enough is refused at once', async () => {
    const { error, at } = await settle(retry(now, { guards: [await opened()], timeout: 1000 }));
    expect([error instanceof CircuitOpenError, at]).toEqual([true, 0]);
  });

  test('the wait for a first attempt counts towards the fetch’s maxDuration', async () => {
    const breaker = await opened();
    void breaker.execute(hang);
    const get = createRetryingFetch({ fetch: hang, guards: [breaker], maxDuration: 5000 });
    expect(await settle(get('http://a.test/'))).toMatchObject({
      error: { name: 'CircuitOpenError' },
      at: 5000,
    });
  });

  test.each([
    ['during the wait', () => abortAfter(300), [], 300],
    ['before it', () => AbortSignal.abort(), [], 0],
    [
      'behind a guard that answers later',
      () => abortAfter(300),
      [{ admit: async () => ({ settle() {} }) }],
      300,
    ],
  ])('a drain %s ends it, and leaves no timer', async (_when, drain, before, at) => {
    const guards = [...before, await opened()];
    expect(await settle(new RetryTemplate({ guards, drain: drain() }).execute(now))).toMatchObject({
      error: { reason: 'drained' },
      at,
    });
    expect(now()).toBe(at);
  });

  test('a target whose breaker is open is skipped', async () => {
    const open = await opened();
    const guards = [perKey((target) => (target === 'a' ? open : new CircuitBreaker()))];
    expect(await settle(retry(({ target }) => target, { guards, targets: ['a', 'b'] }))).toEqual({
      value: 'b',
      at: 0,
    });
  });
});

test('perKey takes reports for a guard of the user’s that has no use for them', async () => {
  const outcomes = [];
  const guards = [
    perKey(() => ({ admit: () => ({ settle: (outcome) => outcomes.push(outcome) }) })),
  ];
  function operation({ reportCost, reportProgress }) {
    reportCost(3);
    reportProgress();
    return 'done';
  }
  expect(await retry(operation, { guards, maxRetries: 0 })).toBe('done');
  expect(outcomes).toEqual(['success']);
});
