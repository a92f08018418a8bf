// handlers-v1.json is what users have stored. Never edit it.

import { RetryPolicy } from '@retrykit/core';
import { retryDurably } from '@retrykit/restate';
import { useFakeClock } from '../../core/test/support';
import { invoke } from '../test/fake-journal';
import { createHandlers } from '../test/handlers';
import recorded from '../test/handlers-v1.json';

useFakeClock();

describe.each([
  ['all', 'a a b b c c'],
  ['allSettled', 'a b c c'],
  ['a step before the await', 'load a a'],
  ['awaited in reverse', 'a a b b'],
  ['a step between the awaits', 'a undo b b'],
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

test('a run that the handler has left behind says why it did not start', async () => {
  const [policy, operation] = [RetryPolicy.withMaxRetries(0), jest.fn(() => Promise.reject('no'))];
  const error = await invoke(async (ctx) => {
    const runs = ['a', 'b'].map((name) => retryDurably(ctx, name, policy, operation));
    await Promise.all(runs).catch(() => ctx.run('undo', () => 1));
    return runs[1].finally(() => {}).catch((thrown) => thrown);
  });
  expect(error.message).toMatch(/^Not started, since a run before it failed: .*a gave up.*no$/);
  expect(operation).toHaveBeenCalledTimes(1);
});
