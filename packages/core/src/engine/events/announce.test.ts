import { retry, RetryTemplate } from '@retrykit/core';
import { collect, flaky, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

/** What listeners hear of a stream that fails once, gives an item, and 50 ms later calls `end`. */
async function hear(end, read = collect) {
  const listener = { onRetryableExecution: jest.fn(), onStreamEnd: jest.fn() };
  const open = flaky('busy');
  const items = new RetryTemplate({ listeners: [listener] }).stream(async function* () {
    yield await open();
    await wait(50).then(end);
  });
  await settle(read(items));
  const statesOf = ({ mock }) => mock.calls.map(([state]) => state);
  return {
    attempts: statesOf(listener.onRetryableExecution),
    ends: statesOf(listener.onStreamEnd),
  };
}

test('a stream’s attempt succeeds at its first item, and its end is told apart', async () => {
  const { attempts, ends } = await hear(() => {});
  expect(attempts.map(({ isStreaming }) => isStreaming)).toEqual([undefined, true]);
  expect(ends).toMatchObject([{ successful: true, retryCount: 1, elapsed: 1050 }]);
});

test('a stream that its reader leaves has ended well', async () => {
  async function readOne(items) {
    for await (const item of items) return item;
  }
  expect((await hear(() => {}, readOne)).ends).toMatchObject([{ elapsed: 1000 }]);
});

test('a stream that breaks after an item has not ended well', async () =>
  expect((await hear(() => Promise.reject(new Error('cut')))).ends).toEqual([]));

test('a call that is no stream has no such end, and its state has its key', async () => {
  const listener = { onRetryableExecution: jest.fn(), onStreamEnd: jest.fn() };
  for (const key of ['tenant', undefined]) await retry(flaky(), { key, listeners: [listener] });
  const [[keyed], [plain]] = listener.onRetryableExecution.mock.calls;
  expect([keyed.key, 'key' in plain, 'isStreaming' in plain]).toEqual(['tenant', false, false]);
  expect(listener.onStreamEnd).not.toHaveBeenCalled();
});
