import { skipDelays } from '@retrykit/core/testing';
import { flaky, heapGrowth, IoError, templateOf } from '@retrykit/test-support';

test('100,000 failures before a success hold no memory', async () => {
  const waits = skipDelays();
  let growth;
  let reachEnd, finish;
  const end = new Promise((resolve) => (reachEnd = resolve));
  const operation = ({ retryCount }) => {
    if (retryCount < 100_000) throw { payload: Array(50).fill(retryCount) };
    reachEnd();
    return new Promise((resolve) => (finish = resolve));
  };
  let run;
  try {
    growth = await heapGrowth(
      () => ((run = templateOf({ maxRetries: Infinity }).execute(operation)), end),
    );
  } finally {
    waits.restore();
  }
  finish('ok');
  expect(await run).toBe('ok');
  // Keeping every failure would take over 40 MB.
  expect(growth).toBeLessThan(5e6);
});

test.each(['zero', 'skipped'])('endless %s delays still let timers run', async (kind) => {
  using waits = kind === 'skipped' ? skipDelays() : undefined;
  let isReady = false;
  setTimeout(() => (isReady = true), 1);
  const template = templateOf({ delay: waits ? 1000 : 0, maxRetries: 50_000 });
  await expect(template.execute(() => isReady, { retryIfResult: (ready) => !ready })).resolves.toBe(
    true,
  );
});

test('skipDelays nests, and ends with its scope', async () => {
  const outer = skipDelays();
  let inner;
  {
    using scoped = skipDelays();
    inner = scoped;
    await templateOf({ delay: '1h' }).execute(flaky('a'));
  }
  await templateOf({ delay: '2h' }).execute(flaky('a'));
  outer.restore();
  expect([inner.delays, outer.delays]).toEqual([[3_600_000], [3_600_000, 7_200_000]]);
});

test('a wait keeps the process alive, and a very long one raises no warning', async () => {
  const setTimer = jest.spyOn(globalThis, 'setTimeout');
  const controller = new AbortController();
  const run = templateOf({ delay: 2 ** 31 }).execute(flaky('a'), { signal: controller.signal });
  await new Promise(setImmediate);
  expect(setTimer.mock.calls[0][1]).toBe(2 ** 31 - 1);
  expect(setTimer.mock.results[0].value.hasRef()).toBe(true);
  controller.abort('stop');
  await expect(run).rejects.toBe('stop');
});

test('the sync methods really block', () => {
  const block = jest.spyOn(Atomics, 'wait');
  expect(templateOf({ delay: 2 }).executeSync(flaky('a'))).toBe('ok');
  expect(block.mock.results).toEqual([{ type: 'return', value: 'timed-out' }]);
});

test('a first-try success that nobody watches reads no clock and makes no controller', async () => {
  const spies = [jest.spyOn(performance, 'now'), jest.spyOn(globalThis, 'AbortController')];
  const run = templateOf().execute(() => 'ok');
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0]);
  expect(await run).toBe('ok');
});

test.each([
  {},
  { listeners: [{}] },
  { signal: new AbortController().signal },
  { attemptTimeout: '1 min' },
])('every error’s async stack trace holds the caller (%j)', async (options) => {
  async function theCaller() {
    await templateOf({ delay: 0, maxRetries: 1 }).execute(async () => {
      await new Promise(setImmediate);
      throw new IoError();
    }, options);
  }
  const exception = await theCaller().catch((error) => error);
  const stacks = [exception, ...exception.exceptions].map(({ stack }) => stack);
  expect(stacks).toEqual(Array(3).fill(expect.stringContaining('theCaller')));
});
