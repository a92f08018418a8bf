// The real workerd is in `npm run test:runtimes`.

import { ConcurrencyLimiter, RateLimiter } from '@retrykit/core';
import { abortAfter, onWorkerd, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const limiterOnWorkerd = (create = () => new ConcurrencyLimiter(1)) => onWorkerd(create);

test('each waiter keeps a timer of its own, and they start in order', async () => {
  const [limiter, started] = [limiterOnWorkerd(), []];
  const call = (id, signal?) => limiter.execute(() => (started.push(id), wait(20)), { signal });
  const calls = Promise.allSettled([call(1), call(2), call(3, abortAfter(7)), call(4)]);
  expect(jest.getTimerCount()).toBe(5);
  await settle(calls);
  expect(started).toEqual([1, 2, 4]);
});

test('a waiter that went down with its request takes no slot', async () => {
  const limiter = limiterOnWorkerd();
  const holder = limiter.admit('first-attempt');
  void limiter.execute(() => {});
  jest.clearAllTimers();
  holder.settle('success');
  expect(await settle(limiter.execute(() => 'ok'))).toEqual({ value: 'ok', at: 2000 });
});

test('a waiter that went down with its request no longer counts as waiting after 2 s', () => {
  const limiter = limiterOnWorkerd();
  limiter.admit('first-attempt');
  void limiter.execute(() => {});
  jest.clearAllTimers();
  const waitingAfter = (millis) => (jest.advanceTimersByTime(millis), limiter.snapshot().waiting);
  expect([waitingAfter(1999), waitingAfter(1)]).toEqual([1, 0]);
});

test('a waiter leaves at its abort, and frees its place at once', async () => {
  const limiter = limiterOnWorkerd();
  const holder = limiter.admit('first-attempt');
  const left = await settle(limiter.execute(() => {}, { signal: abortAfter(7) }));
  holder.settle('success');
  expect([left.at, (await settle(limiter.execute(() => {}))).at]).toEqual([7, 7]);
});

test('a rate limiter counts its waiters in the wait that it tells', async () => {
  const limiter = limiterOnWorkerd(() => new RateLimiter({ limit: 1, per: 100 }));
  const calls = [1, 2, 3].map(() => limiter.execute(() => performance.now()));
  expect(limiter.admit('retry', { remainingTime: 0 }).error.retryAfter).toBe(300);
  expect((await settle(Promise.all(calls))).value).toEqual([0, 100, 200]);
});
