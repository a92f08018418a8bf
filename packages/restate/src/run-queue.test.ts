// handlers-v1.json is what users have stored. Never edit it.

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
