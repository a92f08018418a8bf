// handlers-v1.json is what users have stored. Never edit it.

import { CancelledError } from '@restatedev/restate-sdk';
import { RetryPolicy } from '@retrykit/core';
import { retryDurably } from '@retrykit/restate';
import { useFakeClock } from '@retrykit/test-support';
import { invoke } from '../test/fake-journal';
import { createHandlers } from '../test/handlers';
import recorded from '../test/handlers-v1.json';

useFakeClock();
beforeEach(() => jest.setTimerTickMode({ mode: 'nextAsync' }));

describe.each([
  ['all', 'a a b b c c'],
  ['allSettled', 'a b c c'],
  ['a step before the await', 'load a a'],
  ['awaited in reverse', 'a a b b'],
  ['a step between the awaits', 'a undo b b'],
  ['a fallback for one', 'a other other b b c c'],
  ['an undo for each', 'a undo-a undo-a b undo-b undo-b'],
  ['all, with an undo', 'a undo'],
  ['all, with a durable undo', 'a undo undo'],
])('%s', (name, attempts) => {
  const { journal, result } = recorded[name];

  test.each([false, true])(`makes the attempts ${attempts} (crashes: %p)`, async (crashes) => {
    const made = [];
    expect(await invoke(createHandlers(made)[name], { crashes })).toEqual(result);
    expect(made.join(' ')).toBe(attempts);
  });

  test('goes on from any point of a journal that 0.1.0 wrote', async () => {
    for (let count = 0; count <= journal.length; count++) {
      const [made, start] = [[], structuredClone(journal.slice(0, count))];
      expect(await invoke(createHandlers(made)[name], { journal: start })).toEqual(result);
      if (count === journal.length) expect(made).toEqual([]);
    }
  });
});

test('runs may not overlap on a version of the SDK whose waits cannot be seen', async () => {
  const ctx = { run: jest.fn(), sleep() {}, genericCall() {} };
  const start = () => retryDurably(ctx, 'a', RetryPolicy.withDefaults(), () => 1);
  start();
  await expect(start()).rejects.toThrow('await each durable run before the next');
});

describe('a queued run', () => {
  const policy = RetryPolicy.withMaxRetries(0);
  const start = (ctx, operation) => retryDurably(ctx, 'a', policy, operation);
  const fail = () => Promise.reject(new Error('declined'));

  test('does not start unless it or a later one is awaited', async () => {
    const operation = jest.fn();
    await invoke(async (ctx) => {
      const [first] = [start(ctx, () => 1), start(ctx, operation)];
      await first;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    });
    expect(operation).not.toHaveBeenCalled();
  });

  test.each([
    [[() => 1, () => 1], 0],
    [[fail], 100],
    [[fail, () => 1], 200],
  ])('starts at once after successes, and later after a failure (%#)', async (earlier, delay) => {
    const outcomes = await invoke((ctx) =>
      Promise.allSettled([...earlier, () => performance.now()].map((each) => start(ctx, each))),
    );
    expect(outcomes.at(-1).value).toBe(delay);
  });

  test('never starts once the invocation is cancelled', async () => {
    const operation = jest.fn();
    const outcomes = await invoke((ctx) => {
      ctx.sleep = () => Promise.reject(new CancelledError());
      const waiting = retryDurably(ctx, 'a', RetryPolicy.withDefaults(), fail);
      return Promise.allSettled([waiting, start(ctx, operation)]);
    });
    expect(outcomes.map(({ reason }) => reason.message)).toEqual(['Cancelled', 'Cancelled']);
    expect(operation).not.toHaveBeenCalled();
  });
});

test('a run has finally, as a promise does', async () => {
  const done = jest.fn();
  const handler = (ctx) =>
    retryDurably(ctx, 'a', RetryPolicy.withDefaults(), () => 1).finally(done);
  expect([await invoke(handler), done.mock.calls.length]).toEqual([1, 1]);
});

test('a version of the SDK that hides asTerminalError is named before any attempt', async () => {
  const operation = jest.fn();
  const start = (more) => (ctx) =>
    retryDurably(
      Object.assign(ctx, { genericCall() {} }, more),
      'a',
      RetryPolicy.withDefaults(),
      operation,
    );
  await expect(invoke(start({}))).rejects.toThrow(/version of @restatedev.*Use version 1\.17/);
  expect(operation).not.toHaveBeenCalled();
  await invoke(start({ asTerminalError: undefined }));
  expect(operation).toHaveBeenCalledTimes(1);
});
