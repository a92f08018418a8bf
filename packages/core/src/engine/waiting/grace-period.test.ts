// The exact times of a shutdown. packages/nestjs tests it with real servers.

import { RetryTemplate } from '@retrykit/core';
import { GRACE_PERIOD, GracePeriod } from '@retrykit/core/internal';
import { withRetryScope } from '@retrykit/core/scope';
import { abortAfter, failing, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

/** Fails for ever, in a scope whose grace period lasts from 50 ms to 150 ms. */
async function endOf(options, { endsEarlyAt, leavesScope } = {}) {
  const [period, operation] = [new GracePeriod(), failing()];
  setTimeout(() => {
    const end = period.start(100);
    if (endsEarlyAt) setTimeout(end, endsEarlyAt - 50);
  }, 50);
  let run;
  void withRetryScope({ [GRACE_PERIOD]: period }, () => {
    run = new RetryTemplate({ maxRetries: 2, ...options }).execute(operation);
    return leavesScope ? wait(10) : run.catch(() => {});
  });
  const { error, at } = await settle(run);
  return [operation.times, error.reason ?? error, at];
}

test.each([
  ['waits that end before it are not changed', { delay: 20 }, [[0, 20, 40], 'exhausted', 40]],
  ['waits that end within it go on', { delay: 70 }, [[0, 70, 140], 'exhausted', 140]],
  ['a wait that would end too late does not begin', { delay: 75 }, [[0, 75], 'drained', 75]],
  ['one that has begun ends as the period starts', { delay: 150 }, [[0], 'drained', 50]],
])('%s', async (_case, options, end) => expect(await endOf(options)).toEqual(end));

test('an abort still ends a wait', async () => {
  expect(await endOf({ delay: 100, signal: abortAfter(10) })).toEqual([[0], 'stop', 10]);
});

test('ending it early drains at once, and leaves no timer', async () => {
  expect(await endOf({ delay: 100 }, { endsEarlyAt: 60 })).toEqual([[0], 'drained', 60]);
  expect(performance.now()).toBe(60);
});

test('its end drains a run that waits for a guard', async () => {
  const admit = (step) => (step === 'retry' ? new Promise(() => {}) : { settle() {} });
  expect(await endOf({ delay: 1, guards: [{ admit }] })).toEqual([[0], 'drained', 150]);
});

test('a run that has outlived its scope keeps its waits', async () => {
  const end = await endOf({ delay: 200 }, { leavesScope: true });
  expect(end).toEqual([[0, 200, 400], 'exhausted', 400]);
});

test('a run whose wait would outlast the period says that a scope is shutting down', async () => {
  const period = new GracePeriod();
  period.start(100);
  const run = withRetryScope({ [GRACE_PERIOD]: period }, () =>
    new RetryTemplate().execute(failing()),
  );
  expect((await settle(run)).error.explanation).toMatch(/shutting down/);
});
