import {
  BackOff,
  CircuitBreaker,
  onTransientErrors,
  retry,
  retryOperator,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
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
    [new RetryTemplate(), 'but got a template'],
    [new CircuitBreaker(), 'Write { guards: [guard] }'],
    [RetryPolicy.builder(), 'Write { policy: builder.build() }'],
    [BackOff.of(1), 'Write { backOff }'],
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

test.each([
  [{ shouldRetry: () => true, maxRetries: 9 }],
  [{ shouldRetry: () => true, retries: 0 }],
  [{ ...RetryPolicy.withDefaults(), attemptTimeout: 5 }],
])('a template does not take %j for a policy, which would ignore the options', (options) =>
  expect(() => new RetryTemplate(options)).toThrow('as predicate, or a whole policy as { policy }'),
);

test('a policy may have state of its own, under any name in a class', () => {
  const shouldRetry = () => true;
  const instance = Object.assign(new (class {})(), { shouldRetry, maxRetries: 3 });
  for (const policy of [{ shouldRetry, name: 'mine', codes: [] }, instance]) {
    expect(new RetryTemplate(policy).getRetryPolicy()).toBe(policy);
  }
});

test.each([
  ['retries', 'maxRetries'],
  ['minTimeout', 'delay'],
  ['factor', 'multiplier'],
  ['maxTimeout', 'maxDelay'],
  ['maxRetryTime', 'timeout'],
  ['onFailedAttempt', 'onRetry'],
  ['attempts', 'maxRetries'],
  ['onGiveUp', 'listeners'],
  ['until', 'retryIfResult'],
  ['replicas', 'targets'],
  ['circuitBreaker', 'guards'],
  ['interval', 'delay'],
  ['retryDelay', 'delay'],
  ['retryCondition', 'predicate'],
  ['retryIf', 'predicate'],
  ['randomize', 'jitter'],
  ['backoff', 'backOff'],
  ['fallback', 'recover'],
  ['logger', 'listeners'],
  ['debug', 'listeners'],
  ['onSuccess', 'listeners'],
  ['onError', 'onRetry'],
  ['sleep', 'delay'],
  ['enabled', 'maxRetries'],
])('another library’s %s is answered with our %s', (theirs, ours) =>
  expect(retry(hang, { [theirs]: 1 })).rejects.toThrow(new RegExp(`\\. Use ${ours}\\b`)),
);

test('a policy with a member such as logger is still a policy', async () => {
  const policy = { logger: console, shouldRetry: () => true };
  expect((await settle(retry(flaky('busy'), policy))).at).toBe(1000);
});

test.each(['fallback', 'shouldRetry'])('%s gets no advice that would not work', (name) =>
  expect(() => RetryPolicy.from({ [name]: 1 })).toThrow('It takes maxRetries, delay'),
);

test.each([true, 'full'])('jitter: %j is answered with what to write', (jitter) =>
  expect(retry(hang, { jitter })).rejects.toThrow(/"100ms".*\.jitter\("full"\)/),
);

test.each([
  ['a list', [100, 200]],
  ['a function', () => 100],
  ['a back-off', BackOff.of(100)],
])('%s as the delay is answered with backOff', (_, delay) =>
  expect(retry(hang, { delay })).rejects.toThrow(/^delay must.*backOff: BackOff/),
);

test('the list of options leaves out what only the preset gives', async () => {
  await expect(retry(hang, { unknown: 1 })).rejects.toThrow(/It takes (?!.*preset).*onRetry/);
});

test.each([
  [{ key: {} }, 'key must be text or a number'],
  [{ delay: [() => {}, hang] }, 'but got ["function","function hang"]'],
  [{ delay: 'PT1Sx' }, 'delay must be a duration'],
])('names the bad value in %j', (options, message) =>
  expect(retry(hang, options)).rejects.toThrow(message),
);

test('takes a duration that has no prototype', async () => {
  const delay = Object.assign(Object.create(null), { seconds: 2 });
  expect((await settle(retry(flaky('busy'), { delay }))).at).toBe(2000);
});

test('says who refuses what', async () => {
  await expect(retry(hang())).rejects.toThrow(/^operation must be a function/);
  expect(() => new RetryTemplate({ tries: 1 })).toThrow(/^RetryTemplate has no option/);
  expect(() => retryOperator()([])).toThrow(/^The source of retryOperator must be/);
});

test('an attempt timeout is matched as a socket’s timeout is', async () => {
  const operation = jest.fn(hang);
  await settle(retry(operation, { includes: 'ETIMEDOUT', attemptTimeout: 5 }));
  expect(operation).toHaveBeenCalledTimes(4);
});

test('a policy needs only shouldRetry', async () =>
  expect(await settle(retry(flaky('busy'), { policy: { shouldRetry: () => true } }))).toEqual({
    value: 'ok',
    at: 1000,
  }));

test('a built policy shows an endless timeout as none, and a predicate that has no name', () => {
  const policy = RetryPolicy.builder()
    .timeout(Infinity)
    .predicate(() => true)
    .build();
  expect([policy.getTimeout().toMillis(), String(policy)]).toEqual([
    0,
    expect.stringContaining('predicate: a function'),
  ]);
});

test('reads "false" as text, a jitter of 1 ms and weeks in ISO', async () => {
  const error = { status: 503, headers: { 'retry-after': 5 } };
  const options = { respectRetryAfter: ' False ', jitter: 1, maxDelay: 'P10W' };
  expect((await settle(retry(flaky(error), options))).at).toBe(1000);
  await expect(retry(hang, { delay: 'PP1D' })).rejects.toThrow('delay must be a duration');
});
