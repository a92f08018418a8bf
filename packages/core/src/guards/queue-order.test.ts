// Which waiting call a rate limiter serves next.

import { ConcurrencyLimiter, RateLimiter, retry } from '@retrykit/core';
import { abortAfter, onWorkerd, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const now = () => performance.now();

/** Work that takes 300 ms, and stops at an abort. */
const work = ({ signal }) =>
  new Promise((resolve, reject) => {
    setTimeout(resolve, 300);
    signal.addEventListener('abort', () => reject(signal.reason));
  });

describe('under lasting overload', () => {
  /** Twenty calls a second, for a limit of five. Gives how many succeed. */
  async function overload(limiter, seconds, patience) {
    const call = (number) =>
      wait(50 * number).then(() =>
        retry(work, { guards: [limiter], signal: abortAfter(patience) }),
      );
    const calls = Array.from({ length: 20 * seconds }, (_, number) => call(number));
    const { value } = await settle(Promise.allSettled(calls));
    return value.filter(({ status }) => status === 'fulfilled').length;
  }
  const create = () => new RateLimiter({ limit: 1, per: 200 });

  test('calls that only a signal bounds still use the quota', async () =>
    expect(await overload(create(), 60, 5000)).toBeGreaterThan(0.9 * 5 * 60));

  test('they do on workerd too', async () =>
    expect(await overload(onWorkerd(create), 8, 600)).toBeGreaterThan(0.8 * 5 * 8));

  test('a call with no signal is served before it ends', async () => {
    const limiter = create();
    const patient = wait(20_000).then(() => limiter.execute(now));
    await overload(limiter, 60, 2000);
    expect(await patient).toBeLessThan(50_000);
  });

  test('the order is first in, first out again half a minute later', async () => {
    const limiter = create();
    await overload(limiter, 5, 1000);
    await settle(wait(30_000));
    const { value } = await settle(Promise.all([1, 2, 3].map(() => limiter.execute(now))));
    expect(value).toEqual(value.toSorted((a, b) => a - b));
  });
});

describe('the oldest call stays first', () => {
  /** Calls with these signals start ahead of three others. Gives the order in which those start. */
  async function orderBehind(limit, signals) {
    const [guards, order] = [[new RateLimiter({ limit, per: 400 })], []];
    const ahead = signals.map((signal) => retry(work, { guards, signal }));
    const behind = [1, 2, 3].map((id) => retry(() => order.push(id), { guards }));
    await settle(Promise.allSettled([...ahead, ...behind]));
    return order;
  }

  test('when one signal aborts several attempts', async () =>
    expect(await orderBehind(4, Array(4).fill(abortAfter(100)))).toEqual([1, 2, 3]));

  test.each([
    ['after two aborts in a row', [100, 500], [1, 2, 3]],
    ['if an attempt finishes between aborts', [100, 500, 9000, 1300], [1, 2, 3]],
    ['but not after three in a row', [100, 500, 900], [3, 2, 1]],
  ])('%s', async (_when, aborts, order) =>
    expect(await orderBehind(1, aborts.map(abortAfter))).toEqual(order),
  );
});

describe.each([
  ['with one timer', (create) => create()],
  ['on workerd', onWorkerd],
])('calls that need different slots, %s', (_where, on) => {
  test('start in the order in which they came', async () => {
    const [limiter, order] = [on(() => new RateLimiter({ limit: 1, per: 100 })), []];
    const slots = { a: new ConcurrencyLimiter(9), b: new ConcurrencyLimiter(9) };
    const call = (name) => retry(() => order.push(name), { guards: [slots[name], limiter] });
    await settle(Promise.all([...'aabbabaab'].map(call)));
    expect(order.join('')).toBe('aabbabaab');
  });

  test('all count in the wait that a refusal tells, until they leave', async () => {
    const limiter = on(() => new RateLimiter({ limit: 1, per: 100 }));
    const call = (signal?) => retry(now, { guards: [new ConcurrencyLimiter(1), limiter], signal });
    const told = () => limiter.admit('retry', { remainingTime: 0 }).error.retryAfter;
    const leaving = () => limiter.execute(now, { signal: abortAfter(10) });
    const calls = Promise.allSettled([call(), call(), limiter.execute(now), leaving()]);
    const { value } = await settle(Promise.all([told(), wait(20).then(told), calls]));
    expect(value.slice(0, 2)).toEqual([400, 280]);
  });
});
