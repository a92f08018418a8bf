import { CircuitBreaker, onTransientErrors, RetryPolicy } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { settle, useFakeClock } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const policy = RetryPolicy.from({ maxRetries: 7, delay: '20s', excludes: [502] });

async function timesOf(options, replies, init?) {
  const fetch = stubFetch(...replies);
  await settle(createRetryingFetch({ ...options, fetch })('http://a.test/', init));
  return fetch.times.map((time) => time / 1000);
}

test('a policy replaces the fetch’s bounds and delays', async () => {
  expect(await timesOf({ policy }, [503])).toEqual([0, 20, 40, 60, 80, 100, 120, 140]);
});

test('a hint lengthens its delay', async () => {
  const hinted = () => new Response(null, { status: 429, headers: { 'retry-after': '30' } });
  expect(await timesOf({ policy }, [hinted, 200])).toEqual([0, 30]);
});

test.each([
  ['a status that it excludes', [502], undefined],
  ['a 404', [404], undefined],
  ['an unkeyed POST', [503], { method: 'POST' }],
  ['retry: false', [503], { retry: false }],
])('%s is not retried', async (_case, replies, init) => {
  expect(await timesOf({ policy }, replies, init)).toEqual([0]);
});

test('a status that it excludes is still a failure to a breaker', async () => {
  const breaker = new CircuitBreaker();
  await timesOf({ policy, guards: [breaker] }, [502]);
  expect(breaker.snapshot().failures).toBe(1);
});

test('a request’s policy replaces the fetch’s bounds', async () => {
  const retry = { policy: RetryPolicy.from(onTransientErrors) };
  expect(await timesOf({ maxAttempts: 2, initialInterval: 5 }, [503], { retry })).toHaveLength(4);
});

test.each(['maxAttempts', 'maxDuration', 'initialInterval', 'exponentiationFactor', 'maxInterval'])(
  'it is refused beside %s',
  async (name) => {
    const message = `policy cannot be combined with ${name}`;
    expect(() => createRetryingFetch({ policy, [name]: 2 })).toThrow(message);
    await expect(
      createRetryingFetch({ policy })('http://a.test/', { retry: { [name]: 2 } }),
    ).rejects.toThrow(message);
  },
);
