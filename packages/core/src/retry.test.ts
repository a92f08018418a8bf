import { onTransientErrors, retry, RetryPolicy, RetryTemplate } from '@retrykit/core';
import {
  abortAfter,
  failing,
  flaky,
  hang,
  IoError,
  settle,
  useFakeClock,
} from '@retrykit/test-support';

useFakeClock();

describe.each([
  ['retry', (operation, options?) => retry(operation, options)],
  [
    'a template made of options',
    async (operation, options?) => new RetryTemplate(options).invoke(operation),
  ],
])('%s', (_name, run) => {
  test.each([
    [undefined, [0, 1000, 2000, 3000]],
    [{ maxRetries: '2', delay: '10ms', multiplier: 2 }, [0, 10, 30]],
    [{ maxRetries: Infinity, delay: 100, timeout: 250 }, [0, 100, 200]],
    [{ policy: RetryPolicy.withMaxRetries(1) }, [0, 1000]],
    [onTransientErrors, [0]],
  ])('with %j makes attempts at %j, and fails with the error itself', async (options, times) => {
    const operation = failing();
    const { error } = await settle(run(operation, options));
    expect([operation.times, error.constructor]).toEqual([times, IoError]);
  });

  test('takes the options of a run', async () => {
    const operation = jest.fn(hang);
    const signal = abortAfter(50);
    const { error } = await settle(run(operation, { delay: 10, attemptTimeout: 20, signal }));
    expect(error).toBe(signal.reason);
    expect(operation).toHaveBeenCalledTimes(2);
  });

  test('obeys a hint under onTransientErrors', async () => {
    const operation = flaky({ status: 503, headers: { 'retry-after': '7' } });
    await settle(run(operation, onTransientErrors));
    expect(Math.floor(operation.times[1] / 1000)).toBe(7);
  });

  test.each([
    [{ retries: 3 }, 'has no option "retries"'],
    [{ policy: RetryPolicy.withDefaults(), delay: 1 }, 'policy cannot be combined with delay'],
    [3, 'takes an object of options'],
  ])('refuses %j', (options, message) => expect(run(hang, options)).rejects.toThrow(message));
});

test('retry takes the options of a call', async () => {
  const options = { retryIfResult: (count) => count < 9, recover: () => 'enough' };
  expect((await settle(retry(({ retryCount }) => retryCount, options))).value).toBe('enough');
});

test('a template made of options has their policy, and takes none of a single call', () => {
  const policy = new RetryTemplate({ includes: [RangeError], name: 'load' }).getRetryPolicy();
  expect([new RangeError(), new Error()].map(policy.shouldRetry)).toEqual([true, false]);
  expect(() => new RetryTemplate({ recover: () => 1 })).toThrow('has no option "recover"');
});

test('the policy of such a template keeps its timeout when it is used elsewhere', async () => {
  const template = new RetryTemplate({ maxRetries: 9, delay: 100, timeout: 250 });
  const operation = failing();
  await settle(retry(operation, { policy: template.getRetryPolicy() }));
  expect(operation.times).toEqual([0, 100, 200]);
});

test('a template refuses shouldRetry among options, which it would otherwise take for a policy', () => {
  const shouldRetry = () => true;
  expect(() => new RetryTemplate({ shouldRetry, maxRetries: 9 })).toThrow(
    'no option "shouldRetry"',
  );
  for (const policy of [{ shouldRetry }, { ...RetryPolicy.withDefaults(), maxRetries: 3 }]) {
    expect(new RetryTemplate(policy).getRetryPolicy()).toBe(policy);
  }
});
