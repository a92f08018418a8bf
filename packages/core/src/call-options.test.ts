// Options that come in a second argument, or from a scope.

import {
  BackOff,
  isTransient,
  onTransientErrors,
  perKey,
  retry,
  RetryBudget,
  retryOperator,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { failing, flaky, settle, useFakeClock } from '@retrykit/test-support';

useFakeClock();

test('retry takes a call’s options after a policy', async () => {
  const run = retry(failing(), RetryPolicy.withMaxRetries(0), { recover: () => 'recovered' });
  expect(await run).toBe('recovered');
});

test.each([
  [() => retry(flaky(), { x: 1 }), 'retry has no option "x"'],
  [() => retry(flaky(), {}, { x: 1 }), 'retry has no option "x"'],
  [() => retryOperator({}, { x: 1 }), 'retryOperator has no option "x"'],
  [() => new RetryTemplate().nextDelay({}, 1e6 + 1), 'retryCount must be a whole number from 0 to'],
  [() => new RetryTemplate().nextDelay({}, 0, 'long'), 'elapsed must be'],
])('a mistake is named (%#)', (misuse, message) =>
  expect(async () => misuse()).rejects.toThrow(message),
);

test('nextDelay takes up to a million retries, and a duration as text', () => {
  const template = new RetryTemplate({ timeout: '5s' });
  const delays = [
    template.nextDelay({}, 1e6),
    ...['3s', '4s'].map((time) => template.nextDelay({}, 0, time)),
  ];
  expect(delays).toEqual([undefined, 1000, undefined]);
});

test.each([
  [undefined, 250, 3],
  [Infinity, 250, 3],
  [150, 250, 2],
  [250, 150, 2],
])(
  'an endless back-off with the timeouts %d and %d makes %d attempts',
  async (own, timeout, attempts) => {
    const operation = failing();
    await settle(
      new RetryTemplate({ backOff: BackOff.fixed(100), timeout: own }, { timeout }).invoke(
        operation,
      ),
    );
    expect(operation.times).toHaveLength(attempts);
  },
);

test.each([
  [Infinity, 'ok'],
  [undefined, undefined],
])('in a scope with the timeout %d, a hint of 90 s gives %j', async (timeout, value) => {
  const operation = flaky({ status: 429, headers: { 'retry-after': '90' } });
  const run = withRetryScope({ timeout }, () => retry(operation, onTransientErrors));
  expect((await settle(run)).value).toBe(value);
});

test('a key is text without its spaces, or a number', async () => {
  const guards = [perKey(() => new RetryBudget())];
  for (const key of [' 7 ', 7]) await retry(flaky(), { guards, key });
  expect(guards[0].entries().map(([key]) => key)).toEqual(['7']);
});

test('onTransientErrors shows its matcher', () =>
  expect(onTransientErrors.includes).toEqual([isTransient]));
