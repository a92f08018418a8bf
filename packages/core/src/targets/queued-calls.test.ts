// Calls that are in a guard's queue while targets go down and come back.

import {
  CircuitBreaker,
  ConcurrencyLimiter,
  onTransientErrors,
  perTarget,
  RateLimiter,
  RetryTemplate,
} from '@retrykit/core';
import { settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

describe.each([
  ['a concurrency limiter', () => new ConcurrencyLimiter(4)],
  ['a rate limiter', () => new RateLimiter({ limit: 4, per: 250 })],
])('calls that wait for %s which all targets share', (_guard, createGuard) => {
  async function burst(isDead) {
    const template = new RetryTemplate({
      targets: ['a', 'b'],
      guards: [createGuard()],
      attemptTimeout: 200,
      maxRetries: 1,
    });
    const requests = { a: 0, b: 0 };
    const call = () =>
      template.invoke(({ target }) => (requests[target]++, wait(isDead(target) ? 201 : 10)));
    const { value } = await settle(Promise.allSettled(Array.from({ length: 60 }, call)));
    return { ...requests, served: value.filter(({ status }) => status === 'fulfilled').length };
  }

  test('do not go to one that has gone down meanwhile', async () => {
    const { a, b, served } = await burst((target) => target === 'a');
    expect([a < 10, b, served]).toEqual([true, 60, 60]);
  });

  test('still end if all go down', async () => {
    const { a, b } = await burst(() => true);
    expect(a + b).toBeLessThanOrEqual(3 * 60);
  });
});

test('a hint from one target holds up no call behind two limiters that all share', async () => {
  const guards = [new ConcurrencyLimiter(4), new RateLimiter({ limit: 5, per: 100 })];
  const template = new RetryTemplate({ ...onTransientErrors, targets: ['a', 'b'], guards });
  const startedAt = Date.now();
  const call = () =>
    template.invoke(async ({ target }) => {
      await wait(20);
      if (target === 'b') return Date.now() - startedAt;
      throw Object.assign(new Error('busy'), { status: 503, headers: { 'retry-after': '5' } });
    });
  const { value } = await settle(Promise.all(Array.from({ length: 30 }, call)));
  expect(Math.max(...value)).toBeLessThan(1000);
});

test('time that passes while a shared limiter is asked does not favour the last target', async () => {
  const targets = [];
  const takesTime = { admit: () => (jest.advanceTimersByTime(1), { settle() {} }) };
  const guards = [takesTime, new RateLimiter({ limit: 1, per: 100 })];
  const template = new RetryTemplate({ targets: ['a', 'b'], guards });
  const call = () => template.invoke(({ target }) => targets.push(target));
  await settle(Promise.all([call(), call(), call()]));
  expect(targets).toEqual(['a', 'a', 'a']);
});

describe('40 calls', () => {
  const rate = () => new RateLimiter({ limit: 5, per: 100 });
  const slots = () => new ConcurrencyLimiter(4);
  const busy = (hint?) =>
    Object.assign(new Error('busy'), { status: 503, headers: hint ? { 'retry-after': hint } : {} });
  const until = (end, hint?) => (now) => now < end && busy(hint);
  const dead = until(Infinity);

  test.each([
    [
      'each target has slots, and only the second comes back',
      { a: dead, b: until(400), c: dead },
      () => [perTarget(slots), rate()],
      15,
    ],
    [
      'they wait for breakers, and the backup is dead',
      { a: until(150), b: dead },
      () => [perTarget(() => new CircuitBreaker({ whenOpen: 'wait' })), slots(), rate()],
      0,
    ],
    [
      'one target sends a long hint and the other a short one',
      { a: until(Infinity, '20'), b: until(300, '1') },
      () => [rate()],
      0,
    ],
    [
      'the limiter has paused the only target that comes back',
      { a: until(100, '1'), b: dead },
      () => [slots(), rate()],
      0,
    ],
  ])('are all served within 3 s if %s', async (_case, servers, createGuards, gap) => {
    const template = new RetryTemplate({
      ...onTransientErrors,
      maxRetries: 3,
      delay: 100,
      jitter: 0,
      targets: Object.keys(servers),
      guards: createGuards(),
    });
    const startedAt = Date.now();
    async function request({ target }) {
      const error = servers[target](Date.now() - startedAt);
      await wait(20);
      if (error) throw error;
      return Date.now() - startedAt;
    }
    const calls = Array.from({ length: 40 }, (_, index) =>
      wait(index * gap).then(() => template.invoke(request)),
    );
    const { value } = await settle(Promise.all(calls));
    expect(Math.max(...value)).toBeLessThan(3000);
  });
});
