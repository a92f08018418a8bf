import { BackOff, CircuitBreaker, onTransientErrors, RetryPolicy } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { settle, useFakeClock, wait } from '@retrykit/test-support';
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

describe('with targets', () => {
  const hinted = (seconds) => () =>
    new Response(null, { status: 429, headers: { 'retry-after': seconds } });
  const options = { targets: ['http://a.test'], backOff: BackOff.fixed('5s') };

  test('a hint does not shorten the delay', async () =>
    expect(await timesOf(options, [hinted('1'), 200])).toEqual([0, 5]));

  test('respectRetryAfter: false ignores it', async () => {
    const times = await timesOf({ ...options, respectRetryAfter: false }, [hinted('9'), 200]);
    expect(times).toEqual([0, 5]);
  });
});

test('maxDuration does not count the wait for the first attempt', async () => {
  const admit = (step) => wait(step === 'first-attempt' ? 9000 : 0).then(() => ({ settle() {} }));
  expect(await timesOf({ maxDuration: '1s', guards: [{ admit }] }, [200])).toEqual([9]);
});
