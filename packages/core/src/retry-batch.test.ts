import {
  BatchError,
  CircuitBreaker,
  isSafeToRepeat,
  isTransient,
  onTransientErrors,
  retry,
  retryBatch,
  RetryPolicy,
} from '@retrykit/core';
import fc from 'fast-check';
import { abortAfter, hang, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const records = Array.from({ length: 10_000 }, (_, index) => index);

describe.each([
  ['alone', () => []],
  ['under a breaker', () => [new CircuitBreaker()]],
])('stores 10,000 records exactly once, %s,', (_case, guards) => {
  async function storeWith(accepts) {
    const stored = [];
    const send = (items) => items.filter((item, index) => !(accepts(index) && stored.push(item)));
    const { error } = await settle(
      retryBatch(records, send, { ...onTransientErrors, guards: guards() }),
    );
    expect([error, stored.sort((a, b) => a - b)]).toEqual([undefined, records]);
  }

  test('when 30% fail in each call', () => {
    const draws = fc.sample(fc.noBias(fc.nat(9)), { seed: 26, numRuns: 20_000 });
    return storeWith(() => draws.pop() >= 3);
  });

  test('when the server takes 5 in each call', () => storeWith((index) => index < 5));
});

test('gives up when it is stuck, with exactly what is left', async () => {
  const send = jest.fn((items) => items.filter((item) => item === 'bad'));
  const { error } = await settle(retryBatch(['a', 'bad', 'b'], send, { includes: [503] }));
  expect(error).toBeInstanceOf(BatchError);
  expect([error.remaining, error.confirmedCount, send.mock.calls.length]).toEqual([['bad'], 2, 4]);
  expect(error.message).toBe(
    '1 of 3 items were not confirmed: Error: send left 1 of its items unsent',
  );
});

test('keeps the real error, and is not safe to repeat once some items were stored', async () => {
  const throttled = { status: 429 };
  const send = (items) => (items.length === 2 ? items.slice(1) : Promise.reject(throttled));
  const { error } = await settle(retryBatch([1, 2], send, onTransientErrors));
  expect([error.cause, isTransient(error), isSafeToRepeat(error)]).toEqual([
    throttled,
    true,
    false,
  ]);
});

test('the key changes after each answer, and stays after a lost one', async () => {
  const [answers, keys] = [[undefined, [2], [2], []], []];
  const send = (_items, { idempotencyKey }) =>
    answers[keys.push(idempotencyKey) - 1] ?? Promise.reject(new Error('lost'));
  await settle(retryBatch([1, 2], send));
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3]);
});

test.each([
  ['some items were confirmed', [1, 'bad'], 1],
  ['none was', ['bad'], 4],
])('an outer run repeats a failed batch only if it is safe: %s', async (_case, items, runs) => {
  const sendAll = jest.fn(() => wait(1).then(() => retryBatch(items, () => ['bad'])));
  const { error } = await settle(retry(sendAll));
  expect([error.remaining, sendAll.mock.calls.length]).toEqual([['bad'], runs]);
});

test('a drain leaves what is not confirmed, also after a policy', async () => {
  const run = retryBatch([1, 2, 3], (items) => items.slice(1), RetryPolicy.withDefaults(), {
    drain: abortAfter(1500),
  });
  expect((await settle(run)).error.remaining).toEqual([3]);
});

test('a send that empties its array and then fails loses nothing', async () => {
  const items = [1, 2];
  const { error } = await settle(retryBatch(items, (given) => Promise.reject(given.splice(0))));
  expect([items, error.remaining]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test('what a send confirms after its timeout is not sent again', async () => {
  const send = jest.fn((items) => (items.length === 3 ? wait(50).then(() => [3]) : []));
  await settle(retryBatch([1, 2, 3], send, { attemptTimeout: 10 }));
  expect(send.mock.calls.map(([items]) => items)).toEqual([[1, 2, 3], [3]]);
});

test.each([undefined, null, true, { UnprocessedItems: [] }, [1, 2]])(
  'a send that returns %j is a mistake',
  async (answer) => {
    const send = jest.fn(() => answer);
    const { error } = await settle(retryBatch([1], send));
    expect([error.remaining, error.cause.name, send.mock.calls.length]).toEqual([
      [1],
      'TypeError',
      1,
    ]);
    expect(error.message).toMatch(/What send returns must be an array/);
  },
);

test('an abort gives its reason', async () => {
  expect(await settle(retryBatch([1], hang, { signal: abortAfter(5) }))).toEqual({
    error: 'stop',
    at: 5,
  });
});

test('an open breaker leaves all items', async () => {
  const breaker = new CircuitBreaker();
  breaker.isolate();
  const { error } = await settle(retryBatch([1], () => [], { guards: [breaker] }));
  expect([error.remaining, error.cause.name]).toEqual([[1], 'CircuitOpenError']);
});

test('no items need no call, and anything but an array is refused', async () => {
  const send = jest.fn();
  await retryBatch([], send);
  await expect(retryBatch(new Set([1]), send)).rejects.toThrow('items must be an array');
  expect(send).not.toHaveBeenCalled();
});
