import { RetryPolicy } from '@retrykit/core';
import { failing, flaky, settle, templateOf, useFakeClock } from '@retrykit/test-support';

useFakeClock();

test('a matcher looks at 100 errors of a chain', () => {
  const chainOf = (length) =>
    Array.from({ length: length - 1 }).reduce((cause) => ({ cause }), { code: 'EPIPE' });
  const policy = RetryPolicy.from({ includes: 'EPIPE' });
  expect([100, 101].map((length) => policy.shouldRetry(chainOf(length)))).toEqual([true, false]);
});

test('the stack of a cause is formatted too, and may throw', async () => {
  const get = jest.fn(failing());
  const cause = Object.defineProperty({}, 'stack', { get });
  const { value } = await settle(templateOf().invoke(flaky('first', { cause })));
  expect([value, get.mock.calls.length]).toEqual(['ok', 1]);
});
