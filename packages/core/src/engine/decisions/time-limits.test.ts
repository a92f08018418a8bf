import { onTransientErrors, retry, RetryPolicy, RetryTemplate } from '@retrykit/core';
import { remainingTime, withRetryScope } from '@retrykit/core/scope';
import { skipDelays } from '@retrykit/core/testing';
import { collect, failing, flaky, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const hinted = (seconds) => ({ status: 429, headers: { 'retry-after': seconds } });

test('a call’s timeout: Infinity waits for any hint', async () => {
  const run = new RetryTemplate(onTransientErrors).invoke(flaky(hinted(90)), { timeout: Infinity });
  expect(await settle(run)).toEqual({ value: 'ok', at: 90_000 });
});

test('skipped waits count towards a scope’s timeout', async () => {
  using _waits = skipDelays();
  const operation = failing();
  await withRetryScope({ timeout: 2500 }, () => retry(operation, { maxRetries: 9 })).catch(
    () => {},
  );
  expect(operation.times).toHaveLength(3);
});

test('skipped waits count towards a target’s hint', async () => {
  using waits = skipDelays();
  const operation = flaky(hinted(10), hinted(4), hinted(4), hinted(4));
  await retry(operation, { targets: ['a', 'b'], maxRetries: 4, respectRetryAfter: true });
  expect(waits.delays).toEqual([0, 4000, 4000, 2000]);
});

test('a policy beside onTransientErrors is refused by that name', () => {
  const options = { ...onTransientErrors, policy: RetryPolicy.withDefaults() };
  expect(() => new RetryTemplate(options)).toThrow(
    'policy cannot be combined with onTransientErrors',
  );
});

test('an attempt’s signal that is first read after the attempt passes on no limit', async () => {
  const context = await retry((each) => each, { attemptTimeout: 10 });
  const inner = failing();
  await settle(retry(inner, { signal: context.signal, maxRetries: 1 }));
  expect(inner.times).toEqual([0, 1000]);
});

test('a stream’s attemptTimeout does not limit the runs after its first item', async () => {
  async function* source() {
    yield remainingTime();
    await wait(1);
    yield remainingTime();
  }
  const read = () => collect(new RetryTemplate({ attemptTimeout: 10 }).stream(source));
  expect((await settle(withRetryScope({}, read))).value).toEqual([10, Infinity]);
});
