import { retry, retryBatch, retryOperator, RetryTemplate } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';
import { defer, lastValueFrom, of } from 'rxjs';
import { collect, flaky, settle, useFakeClock } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();

function decorated(work, options) {
  class Client {
    @Retryable(options)
    async call() {
      return work();
    }
  }
  return new Client().call();
}

test.each([
  ['retry', (work, options) => retry(work, options)],
  ['a template', (work, options) => new RetryTemplate(options).invoke(work)],
  ['a call', (work, options) => new RetryTemplate().execute(work, options)],
  ['a stream', (work, options) => collect(new RetryTemplate().stream(() => [work()], options))],
  ['a batch', (work, options) => retryBatch([1], () => work() && [], options)],
  [
    'the operator',
    (work, options) => lastValueFrom(defer(() => of(work())).pipe(retryOperator(options))),
  ],
  ['a scope', (work, options) => withRetryScope(options, () => retry(work))],
  ['@Retryable', decorated],
])('onRetry of %s is called before each wait', async (_where, run) => {
  const calls = [];
  await settle(
    run(flaky('a', 'b'), { onRetry: (...args) => calls.push([performance.now(), ...args]) }),
  );
  expect(calls).toEqual([
    [0, 'a', { retryCount: 1, delay: 1000 }],
    [1000, 'b', { retryCount: 2, delay: 1000 }],
  ]);
});

test('it is called before a move to another target', async () => {
  const onRetry = jest.fn();
  await settle(retry(flaky('a'), { targets: ['x', 'y'], onRetry }));
  expect(onRetry.mock.calls).toEqual([['a', { retryCount: 1, delay: 0 }]]);
});

test('a call’s adds to a template’s, and one that throws changes nothing', async () => {
  jest.spyOn(console, 'error').mockImplementation();
  const [broken, onRetry] = [jest.fn(flaky('bug')), jest.fn()];
  const { value } = await settle(
    new RetryTemplate({ onRetry: broken }).invoke(flaky('a'), { onRetry }),
  );
  expect([value, broken.mock.calls.length, onRetry.mock.calls.length]).toEqual(['ok', 1, 1]);
});

test('a request’s adds to the fetch’s, and to its listeners', async () => {
  const calls = [];
  const note = (name) => (error) => calls.push([name, error.status]);
  const listeners = [{ onBackOff: ({ lastException }) => note('listener')(lastException) }];
  const fetch = createRetryingFetch({
    fetch: stubFetch(503, 200),
    listeners,
    onRetry: note('fetch'),
  });
  await settle(fetch('http://a.test/', { retry: { onRetry: note('request') } }));
  expect(calls).toEqual(['listener', 'fetch', 'request'].map((name) => [name, 503]));
});
