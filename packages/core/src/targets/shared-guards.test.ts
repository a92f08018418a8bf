// A guard that several targets share judges them as one service.

import {
  CircuitBreaker,
  onTransientErrors,
  perKey,
  perTarget,
  RateLimiter,
  retry,
  RetryTemplate,
  TargetPool,
} from '@retrykit/core';
import { hang, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const answer = (status) => () => wait(20).then(() => status === 200 || Promise.reject({ status }));

/** Starts twelve calls at once, and then twenty a second for five seconds. */
async function countServed(options, request) {
  const defaults = { ...onTransientErrors, attemptTimeout: 100, targets: ['a', 'b'] };
  const template = new RetryTemplate({ ...defaults, ...options });
  const call = (_, at) => wait(Math.max(at - 11, 0) * 50).then(() => template.invoke(request));
  const { value } = await settle(Promise.allSettled(Array.from({ length: 112 }, call)));
  return value.filter(({ status }) => status === 'fulfilled').length;
}

const failingAtA = (fault) => (context) => (context.target === 'a' ? fault : answer(200))();

test.each([
  ['fails', answer(503)],
  ['hangs', hang],
  ['asks for a wait', () => wait(20).then(() => Promise.reject({ status: 429, retryAfter: 1000 }))],
])('a shared breaker loses no call while the first target %s', async (_name, fault) =>
  expect(await countServed({ guards: [new CircuitBreaker()] }, failingAtA(fault))).toBe(112),
);

test('a tenant’s breaker loses no call while the first target fails', async () => {
  const options = { key: 'tenant', guards: [perKey(() => new CircuitBreaker())] };
  expect(await countServed(options, failingAtA(answer(503)))).toBe(112);
});

test('a shared breaker counts no failure that a move makes good, though its target stays up', async () => {
  const breaker = new CircuitBreaker();
  const options = { targets: ['a', 'b', 'c'], guards: [breaker] };
  let count = 0;
  const request = ({ target }) => answer(target === 'c' || count++ % 5 === 0 ? 200 : 503)();
  expect(await countServed(options, request)).toBe(112);
  expect(breaker.snapshot()).toMatchObject({ state: 'closed', failures: 0 });
});

test('calls that cannot move lose no more with a shared breaker than without', async () => {
  const count = (guards) => countServed({ maxRetries: 0, guards }, failingAtA(answer(503)));
  expect(await count([new CircuitBreaker()])).toBe(await count([]));
});

test.each([
  ['all targets fail', {}, () => 503],
  [
    'most attempts fail, and no call may move',
    { maxRetries: 0 },
    (count) => (count % 3 ? 503 : 200),
  ],
  [
    'most fail with an error that is not retried',
    { excludes: [503] },
    (count) => (count % 3 ? 503 : 200),
  ],
  [
    'each target that is up fails most calls',
    { maxRetries: 1 },
    (count) => (count % 20 ? 503 : 200),
  ],
])('a shared breaker opens if %s', async (_name, options, statusOf) => {
  const onStateChange = jest.fn();
  let count = 0;
  const guards = [new CircuitBreaker({ onStateChange })];
  await countServed({ ...options, guards }, () => answer(statusOf(count++))());
  expect(onStateChange).toHaveBeenCalledWith('open', 'closed');
});

test.each([perTarget, perKey])('under %p, the failing target’s own breaker opens', async (each) => {
  const opened = new Set();
  const guard = each((name) => new CircuitBreaker({ onStateChange: () => opened.add(name) }));
  expect(await countServed({ guards: [guard] }, failingAtA(answer(503)))).toBe(112);
  expect([...opened]).toEqual(['a']);
});

describe.each([
  ['a list', (names) => names],
  ['a balanced pool', (names) => new TargetPool(names, { balance: true })],
])('after all targets of %s have failed for 5 s', (_name, toTargets) => {
  /** Makes five calls a second for a minute, and gives when each was served, and the requests. */
  async function recover(back, options) {
    const targets = toTargets(['a', 'b', 'c']);
    const template = new RetryTemplate({ ...onTransientErrors, targets, ...options });
    const startedAt = Date.now();
    const now = () => Date.now() - startedAt;
    const request = jest.fn(({ target }) => answer(target === back && now() > 5000 ? 200 : 503)());
    const call = (_, at) => wait(at * 200).then(() => template.invoke(request).then(now, () => {}));
    const { value } = await settle(Promise.all(Array.from({ length: 300 }, call)));
    return { servedAt: value, requests: request.mock.calls.length };
  }

  test.each([...'abc'])(
    'a shared breaker closes at its next trial, if only %s is back',
    async (back) => {
      const { servedAt } = await recover(back, { guards: [new CircuitBreaker()] });
      expect(servedAt.slice(50)).not.toContain(undefined);
    },
  );

  test.each([...'abc'])(
    'calls that wait for a shared breaker find %s, with few requests',
    async (back) => {
      const guards = [new CircuitBreaker({ whenOpen: 'wait' })];
      const { servedAt, requests } = await recover(back, { guards });
      expect(servedAt).not.toContain(undefined);
      expect(Math.min(...servedAt)).toBeLessThan(10_000);
      expect(requests).toBeLessThan(340);
    },
  );

  test.each([...'abc'])('calls that cannot move find %s within a second', async (back) => {
    const { servedAt } = await recover(back, { maxRetries: 0 });
    expect(Math.min(...servedAt.filter(Boolean))).toBeLessThan(6300);
  });

  test('a shared breaker spares them while none is back', async () => {
    const { requests } = await recover(undefined, { guards: [new CircuitBreaker()] });
    expect(requests).toBeLessThan(50);
  });
});

describe('a shared limiter that learns', () => {
  test('does not slow the second target for the first one’s refusals', async () => {
    const options = { guards: [new RateLimiter()], timeout: '1s' };
    expect(await countServed(options, failingAtA(answer(429)))).toBe(112);
  });

  test('uses the quota of every target', async () => {
    function count(guards) {
      const nextAt = { a: 0, b: 0 };
      return countServed({ guards, timeout: '2s' }, ({ target }) => {
        const hasRoom = Date.now() >= nextAt[target];
        if (hasRoom) nextAt[target] = Date.now() + 125;
        return answer(hasRoom ? 200 : 429)();
      });
    }
    expect(await count([new RateLimiter()])).toBe(
      await count([perTarget(() => new RateLimiter())]),
    );
  });

  test('shows all targets in its snapshot, and is idle once it has forgotten them', async () => {
    const limiter = new RateLimiter({ maxQueue: 2 });
    const call = (target, seconds) =>
      retry(() => Promise.reject({ status: 429, headers: { 'retry-after': seconds } }), {
        targets: [target],
        guards: [limiter],
        maxRetries: 0,
      }).catch(() => {});
    await Promise.all([call('a', '3'), call('b', '5')]);
    const later = Promise.all([...'aaab'].map((target) => call(target, '0')));
    await jest.advanceTimersByTimeAsync(0);
    expect(limiter.snapshot()).toEqual({ rate: expect.any(Number), waiting: 3, pausedFor: 5000 });
    await settle(later);
    expect([limiter.snapshot().rate < Infinity, limiter.isIdle]).toEqual([true, false]);
    await jest.advanceTimersByTimeAsync(600_000);
    expect([limiter.snapshot().rate, limiter.isIdle]).toEqual([Infinity, true]);
  });
});

test.each([...'ab'])(
  'a long queue at a shared limiter finds %s within seconds, after both targets have failed',
  async (back) => {
    const guards = [new RateLimiter({ limit: 1, per: 100 })];
    const template = new RetryTemplate({ ...onTransientErrors, targets: ['a', 'b'], guards });
    const backAt = Date.now() + 3000;
    const request = ({ target }) => answer(target === back && Date.now() > backAt ? 200 : 503)();
    const calls = Array.from({ length: 300 }, () => template.invoke(request).then(Date.now));
    const { value } = await settle(Promise.all(calls));
    expect(Math.min(...value) - backAt).toBeLessThan(6000);
  },
);

test('calls that cannot move find the one of 20 targets that is back, behind a shared breaker', async () => {
  const targets = Array.from({ length: 20 }, (_, at) => `replica ${at}`);
  const template = new RetryTemplate({ maxRetries: 0, targets, guards: [new CircuitBreaker()] });
  const backAt = Date.now() + 60_000;
  const request = ({ target }) =>
    answer(target === targets[0] && Date.now() > backAt ? 200 : 503)();
  const call = (_, at) => wait(at * 500).then(() => template.invoke(request).then(Date.now));
  const { value } = await settle(Promise.any(Array.from({ length: 300 }, call)));
  expect(value - backAt).toBeLessThan(45_000);
});
