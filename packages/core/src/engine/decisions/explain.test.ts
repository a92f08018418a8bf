import {
  CircuitBreaker,
  ConcurrencyLimiter,
  isSafeToRepeat,
  loggingListener,
  onTransientErrors,
  RateLimiter,
  retry,
  RetryBudget,
  RetryException,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { disableRetries } from '@retrykit/core/testing';
import { createRetryingFetch } from '@retrykit/http';
import { abortAfter, failing, flaky, hang, settle, useFakeClock } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();

/** The exception of the run that `start` makes with the listeners that it is given. */
async function exceptionOf(start) {
  let found;
  const note = (_state, exception) => (found = exception);
  const listener = {
    onRetryPolicyExhaustion: note,
    onRetryPolicyTimeout: note,
    onRetryPolicyInterruption: note,
  };
  await settle(start([listener]));
  return found;
}
const explanationOf = async (start) => (await exceptionOf(start)).explanation;

const reset = { code: 'ECONNRESET' };
const hinted = (seconds) => ({ status: 503, headers: { 'retry-after': seconds } });

test.each([
  [
    onTransientErrors,
    new Error('HTTP 503'),
    /includes has only isTransient\. .*not transient, since it has no/,
  ],
  [onTransientErrors, { status: 404 }, /includes.*not transient$/],
  [
    { includes: [isSafeToRepeat] },
    reset,
    /isSafeToRepeat.*transient, but .*may have been carried out/,
  ],
  [{ includes: [503, 'EPIPE'] }, { status: 429 }, /only 503, EPIPE$/],
  [{ ...onTransientErrors, excludes: [429] }, { status: 429 }, /excludes.*safe to repeat/],
  [RetryPolicy.from({ includes: [404, isSafeToRepeat] }), reset, /404.*carried out/],
  [{ excludes: [404, 'ECONNRESET'] }, reset, /excludes has ECONNRESET$/],
  [{ predicate: () => false }, reset, /predicate/],
  [RetryPolicy.from({ excludes: ['a\nb'] }), { code: 'a\nb' }, /excludes has a\\nb/],
  [{ shouldRetry: () => false }, reset, /shouldRetry/],
  [{ policy: { ...RetryPolicy.withDefaults(), shouldRetry: () => false } }, reset, /shouldRetry/],
])('a refusal names its filter and the verdict (%#)', async (policy, error, pattern) => {
  const { explanation, message } = await exceptionOf((listeners) =>
    retry(flaky(error), policy, { listeners }),
  );
  expect([explanation, message.endsWith(explanation)]).toEqual([
    expect.stringMatching(pattern),
    true,
  ]);
});

test('an exception that is made by hand, as in a mock, blames no guard for a policy’s refusal', () =>
  expect(new RetryException('load', 'not-retryable', 1, [reset]).explanation).toMatch(/policy/));

test('explaining asks no filter again', async () => {
  const predicate = jest.fn(() => false);
  await settle(new RetryTemplate({ predicate }).execute(failing()));
  expect(predicate).toHaveBeenCalledTimes(1);
});

function busy(limiter) {
  void limiter.execute(hang);
  return limiter;
}

test.each([
  ['exhausted', () => ({}), /own policy/],
  ['timeout', () => ({ timeout: 1500 }), /own timeout/],
  ['drained', () => ({ drain: abortAfter(5) }), /own drain/],
  ['aborted', () => ({ signal: abortAfter(5) }), /own signal/],
  ['budget', () => ({ guards: [new RetryBudget({ ratio: 0, minPerSecond: 0 })] }), /RetryBudget/],
  ['circuit-open', () => ({ guards: [new CircuitBreaker({ minimumCalls: 1 })] }), /CircuitBreaker/],
  [
    'concurrency-limit',
    () => ({ guards: [busy(new ConcurrencyLimiter(1, { maxQueue: 0 }))] }),
    /ConcurrencyLimiter/,
  ],
  [
    'rate-limit',
    () => ({ guards: [busy(new RateLimiter({ limit: 1, per: '1h', maxQueue: 0 }))] }),
    /RateLimiter/,
  ],
  ['mine', () => ({ guards: [{ admit: () => ({ reason: 'mine' }) }] }), /guard/],
])('%s is explained, but not again in the message', async (reason, optionsOf, pattern) => {
  const exception = await exceptionOf((listeners) =>
    withRetryScope({ timeout: '1h' }, () => retry(failing(), { ...optionsOf(), listeners })),
  );
  expect(exception).toMatchObject({
    reason,
    explanation: expect.stringMatching(pattern),
    message: expect.not.stringMatching(pattern),
  });
});

test.each([
  ['timeout', () => ({ timeout: 1500 })],
  ['signal', () => ({ signal: abortAfter(5) })],
  ['drain', () => ({ drain: abortAfter(5) })],
  ['maxRetries', () => ({ maxRetries: 1 })],
])('a scope’s %s is named, with the way out', async (option, optionsOf) => {
  const start = (listeners) =>
    withRetryScope(optionsOf(), () => retry(failing(), { listeners, timeout: '1h' }));
  expect(await explanationOf(start)).toMatch(new RegExp(`^A scope.*${option}.*outsideRetryScope`));
});

test.each([
  ['limit', failing(), /^An outer run’s timeout.*outsideRetryScope/],
  ['abort', hang, /^An outer run has ended/],
])('an outer run’s %s is named', async (_what, operation, pattern) => {
  const start = (listeners) =>
    withRetryScope({ timeout: '1h' }, () =>
      retry(({ signal }) => retry(operation, { listeners, signal }), {
        attemptTimeout: 500,
        maxRetries: 0,
      }),
    );
  expect(await explanationOf(start)).toMatch(pattern);
});

test('disableRetries is named', async () => {
  using _disabled = disableRetries();
  expect(await explanationOf((listeners) => retry(failing(), { listeners }))).toMatch(
    /disableRetries/,
  );
});

test.each([
  [120, {}, {}, /^The server .*120000 ms, and a run with no timeout waits at most 60000 ms$/],
  [5, { timeout: '5s' }, {}, /^The server .*5000 ms, past the run’s own timeout/],
  [120, {}, { timeout: '5s' }, /^The server .*120000 ms\. A scope’s timeout/],
  [1, { delay: '9s', timeout: '5s' }, {}, /^The run’s own timeout/],
])(
  'a hint of %d s under %j in a scope of %j is named if it is too long',
  async (seconds, options, scope, pattern) => {
    const start = (listeners) =>
      withRetryScope(scope, () =>
        retry(flaky(hinted(seconds)), { ...onTransientErrors, ...options, listeners }),
      );
    expect(await explanationOf(start)).toMatch(pattern);
  },
);

test('the fetch’s log has a hint that is too long', async () => {
  const logger = { warn() {}, error: jest.fn() };
  const fetch = stubFetch(() => new Response(null, hinted('120')));
  await settle(
    createRetryingFetch({ fetch, listeners: [loggingListener(logger)] })('http://a.test/secret'),
  );
  expect(logger.error.mock.calls).toEqual([[expect.stringMatching(/^(?!.*secret).*120000 ms/)]]);
});

test('a run that a handler leaves going is stopped by the scope while that lasts, and the log says so', async () => {
  const logger = { warn() {}, error: jest.fn() };
  const handler = async () => {
    retry(failing(), { delay: '5s', listeners: [loggingListener(logger)] }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 100));
  };
  await settle(withRetryScope({ timeout: '3s' }, handler));
  expect(logger.error.mock.calls).toEqual([
    [expect.stringMatching(/A scope’s timeout.*outsideRetryScope/)],
  ]);
});
