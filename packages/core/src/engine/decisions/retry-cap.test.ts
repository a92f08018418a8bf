import { Hedge, retry, RetryTemplate, loggingListener } from '@retrykit/core';
import { outsideRetryScope, withRetryScope } from '@retrykit/core/scope';
import { disableRetries } from '@retrykit/core/testing';
import { createRetryingFetch } from '@retrykit/http';
import { failing, settle, useFakeClock, wait } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const capped = (maxRetries, work) => withRetryScope({ maxRetries }, work);

async function attemptsOf(around, options?) {
  const operation = failing();
  await settle(around(() => retry(operation, options)));
  return operation.times.length;
}

test.each([
  ['lowers a run’s retries', (run) => capped(' 2 ', run), 3],
  ['does not raise them', (run) => capped(9, run), 4],
  ['is the lowest of nested ones', (run) => capped(1, () => capped(2, run)), 2],
  ['holds in an inner scope that has none', (run) => capped(1, () => withRetryScope({}, run)), 2],
  ['does not hold outside the scope', (run) => capped(0, () => outsideRetryScope(run)), 4],
  [
    'does not hold for a run that starts after it',
    (run) => capped(0, () => [wait(1).then(run)])[0],
    4,
  ],
  ['holds for a run that outlasts it', (run) => capped(1, () => [run()])[0], 2],
])('a scope’s maxRetries %s', async (_rule, around, attempts) =>
  expect(await attemptsOf(around)).toBe(attempts),
);

test('a run that reaches a cap says so, and recovers', async () => {
  const recover = (_error, exception) => exception;
  const { value } = await settle(capped(1, () => retry(failing(), { recover })));
  expect(value).toMatchObject({
    reason: 'exhausted',
    explanation: expect.stringMatching(/scope.*1/),
  });
});

test('progress resets the count', async () => {
  let attempts = 0;
  function work({ reportProgress }) {
    if (++attempts <= 3) reportProgress();
    throw new Error('cut');
  }
  await settle(capped(1, () => retry(work)));
  expect(attempts).toBe(4);
});

test('an endless loop under a cap does not repeat a POST that succeeded', async () => {
  const send = stubFetch(200);
  const fetch = createRetryingFetch({ fetch: send });
  const work = () => fetch('http://a.test/', { method: 'POST' }).then(failing());
  await settle(capped(2, () => retry(work, { maxRetries: Infinity })));
  expect(send.calls).toHaveLength(1);
});

describe.each([
  ['a cap of 0', (work) => capped(0, work)],
  [
    'disableRetries',
    async (work) => {
      using _disabled = disableRetries();
      return await work();
    },
  ],
])('under %s, a run', (_how, around) => {
  test('throws its error, without recover or a log line', async () => {
    const [operation, logger] = [failing(), { warn: jest.fn(), error: jest.fn() }];
    const options = { recover: () => 'hidden', listeners: [loggingListener(logger)] };
    expect((await settle(around(() => retry(operation, options)))).error).toBe(operation.errors[0]);
    expect([operation.times.length, logger.error.mock.calls]).toEqual([1, []]);
  });

  test('does not recover from a guard’s refusal', async () => {
    const options = {
      recover: () => 1,
      guards: [{ admit: () => ({ reason: 'no', error: 'no' }) }],
    };
    expect((await settle(around(() => retry(failing(), options)))).error).toBe('no');
  });

  test('does not move to another target', async () =>
    expect(await attemptsOf(around, { targets: ['a', 'b'] })).toBe(1));

  test('starts no hedge', async () => {
    const operation = jest.fn(() => wait(100));
    await settle(around(() => retry(operation, { hedge: new Hedge({ after: 10 }) })));
    expect(operation).toHaveBeenCalledTimes(1);
  });

  test('gives the fetch’s first response', async () => {
    const fetch = createRetryingFetch({ fetch: stubFetch(503, 200) });
    expect((await settle(around(() => fetch('http://a.test/')))).value.status).toBe(503);
  });
});

test('a run under a cap of 0 stops no outer run', async () => {
  const operation = failing();
  const inner = () => capped(0, () => new RetryTemplate().execute(operation));
  await settle(withRetryScope({}, () => retry(inner, { retryNested: false })));
  expect(operation.times).toHaveLength(4);
});

test('retries stay disabled until each disableRetries has been restored', async () => {
  const [first, second] = [disableRetries(), disableRetries()];
  first.restore();
  first.restore();
  const during = await attemptsOf((run) => run());
  second.restore();
  expect([during, await attemptsOf((run) => run())]).toEqual([1, 4]);
});
