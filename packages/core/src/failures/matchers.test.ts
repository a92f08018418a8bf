import {
  BackOff,
  isTransient,
  onTransientErrors,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
import { failing, flaky, IoError, settle, templateOf, useFakeClock } from '@retrykit/test-support';

useFakeClock();

const matches = (matcher, error) => RetryPolicy.from({ includes: [matcher] }).shouldRetry(error);

test.each([
  [503, { status: 503 }],
  ['503', { statusCode: '503' }],
  [503, { response: { statusCode: 503 } }],
  ['5XX', { $metadata: { httpStatusCode: 500 } }],
  ['4xx', { status: 'failed', response: { status: 404 } }],
  ['1xx', { status: 100 }],
  [1213, { errno: 1213 }],
  [40001, { sqlState: '40001' }],
  ['IoError', new IoError()],
  ['40001', { parent: { original: { driverError: { originalError: { code: '40001' } } } } }],
  ['40001', { code: 'P2010', clientVersion: '6.0.0', meta: { code: '40001' } }],
  [IoError, new AggregateError([new Error(), new IoError()])],
  [/locked/g, new Error('wrapped', { cause: new Error('is locked') })],
  [/locked/, 'is locked'],
  [/^locked/, 'locked'],
  ['Error', new IoError()],
  ['E500-501', { code: 'E500-501' }],
  ['E50x', { code: 'E50x' }],
  ['50xy', { code: '50xy' }],
  [(error) => error === 7, 7],
  [isTransient, { code: 'EPIPE' }],
])('%p matches %j, every time', (matcher, error) => {
  const policy = RetryPolicy.builder().includes(matcher).includes(RangeError).build();
  expect([policy.shouldRetry(error), policy.shouldRetry(error), policy.shouldRetry({})]).toEqual([
    true,
    true,
    false,
  ]);
  expect(
    BackOff.byError([[matcher, BackOff.of(7)]])
      .start()
      .nextBackOff(error),
  ).toBe(7);
});

test.each([
  ['5xx', { code: 503 }],
  [99, { status: 99 }],
  [600, { status: 600 }],
  [/^$/, {}],
  ['5xx', { status: 404 }],
  ['40001', { meta: { code: '40001' } }],
  ['EPIPE', { errors: [{ code: 'EPIPE' }] }],
])('%p does not match %j', (matcher, error) => expect(matches(matcher, error)).toBe(false));

test.each(['500-599', '50x', '5**', '429 503', '429|5xx', '500 - 599', 'EPIPE, 50x'])(
  '%j is refused',
  (text) => expect(() => matches(text, {})).toThrow('a range like "5xx", or a list with commas'),
);

test('a function that returns a promise is refused', () =>
  expect(() => matches(async () => false, {})).toThrow('must answer synchronously'));

describe('respectRetryAfter', () => {
  const hinting = (seconds) => ({ response: { status: 503, headers: { 'retry-after': seconds } } });

  test.each([
    [{}, 3, { value: 'ok', at: 3000 }],
    [{}, 0, { value: 'ok', at: 1000 }],
    [{}, 60, { value: 'ok', at: 60_000 }],
    [{}, 61, { error: { reason: 'timeout' }, at: 0 }],
    [{ timeout: '2 min' }, 61, { value: 'ok', at: 61_000 }],
    [{ timeout: '2s' }, 3, { error: { reason: 'timeout' }, at: 0 }],
    [{ maxDelay: '1s' }, 3, { value: 'ok', at: 3000 }],
    [{ maxRetries: 0 }, 3, { error: { reason: 'exhausted' }, at: 0 }],
    [{ respectRetryAfter: undefined }, 3, { value: 'ok', at: 1000 }],
  ])('under %j, a hint of %d s gives %j', async (options, seconds, outcome) => {
    const template = templateOf({ respectRetryAfter: true, ...options });
    expect(await settle(template.execute(flaky(hinting(seconds))))).toMatchObject(outcome);
  });

  test('works from the builder, on a copy of the policy, and on a response that was rejected', async () => {
    const template = new RetryTemplate({ ...RetryPolicy.builder().respectRetryAfter().build() });
    const respond = ({ retryCount }) =>
      new Response('', { status: retryCount ? 200 : 429, headers: { 'retry-after': '3' } });
    expect((await settle(template.execute(respond, { retryIfResult: ({ ok }) => !ok }))).at).toBe(
      3000,
    );
  });
});

test.each([
  [0, [0, 200, 400, 800]],
  [0.9999, [0, 299, 898, 2097]],
])(
  'onTransientErrors retries 3 times with jitter (random %d), and cannot be changed',
  async (random, times) => {
    jest.spyOn(Math, 'random').mockReturnValue(random);
    const [operation, other] = [flaky(...Array(9).fill({ code: 'EPIPE' })), failing()];
    await settle(
      Promise.allSettled(
        [operation, other].map((each) => templateOf(onTransientErrors).invoke(each)),
      ),
    );
    expect([operation.times, other.times]).toEqual([times, [0]]);
    expect([onTransientErrors, onTransientErrors.includes].every(Object.isFrozen)).toBe(true);
  },
);

test('a class is looked for past an error that has no constructor, or hides its prototype', () => {
  const bare = Object.assign(Object.create(Object.create(null)), { cause: new IoError() });
  const hiding = new Proxy({}, { getPrototypeOf: failing() });
  expect([matches(IoError, bare), matches(IoError, hiding)]).toEqual([true, false]);
});

test('a policy shows a matcher that has no name', () =>
  expect(String(RetryPolicy.from({ includes: [() => true] }))).toContain('[a function]'));

test.each(['is_transient', 'transient errors', 'safe-to-repeat'])('%j is refused', (includes) =>
  expect(() => RetryPolicy.from({ includes })).toThrow('the function isTransient'),
);

test.each(['NotTransient', 'TransientTransactionError'])('%j is a name like any other', (name) =>
  expect(RetryPolicy.from({ includes: name }).shouldRetry({ name })).toBe(true),
);

test('a proxy that hides its prototype is of no class', () => {
  const error = new Proxy({}, { getPrototypeOf: () => JSON.parse('') });
  expect(RetryPolicy.from({ includes: [Error] }).shouldRetry(error)).toBe(false);
});
