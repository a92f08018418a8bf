import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import {
  BackOff,
  ExponentialBackOff,
  FixedBackOff,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
import { IoError, SocketError, ValidationError } from '@retrykit/test-support';

const delaysOf = (policy) => BackOff.from(policy.getBackOff()).preview(8);
const retries = (options, error) => RetryPolicy.from(options).shouldRetry(error);
const withCode = (code) => Object.assign(new Error('failed'), { code });
const causedBy = (cause) => new Error('outer', { cause });

function builderOf(options) {
  const builder = RetryPolicy.builder();
  for (const [name, value] of Object.entries(options)) builder[name](value);
  return builder;
}

describe('factories', () => {
  test.each([
    RetryPolicy.withDefaults(),
    RetryPolicy.withMaxRetries(undefined),
    RetryPolicy.from(),
    RetryPolicy.from({ maxRetries: undefined, delay: undefined, backOff: undefined }),
    RetryPolicy.builder().build(),
    RetryPolicy.builder().maxRetries(9).maxRetries(undefined).predicate(undefined).build(),
  ])('default to any error, 3 retries 1 second apart and no timeout (%#)', (policy) => {
    expect(policy.shouldRetry(undefined)).toBe(true);
    expect(delaysOf(policy)).toEqual([1000, 1000, 1000]);
    expect(policy.getTimeout().toMillis()).toBe(0);
  });

  test('withMaxRetries takes 0, text and Infinity', () => {
    const count = (input) => delaysOf(RetryPolicy.withMaxRetries(input)).length;
    expect([0, ' 2 ', Infinity, 'INFINITY'].map(count)).toEqual([0, 2, 8, 8]);
  });

  test('the builder and from take text from an env file', () => {
    const text = {
      maxRetries: '4',
      delay: '1 Min',
      multiplier: '2.0',
      maxDelay: '5m',
      timeout: '1h',
    };
    for (const policy of [RetryPolicy.from(text), builderOf(text).build()]) {
      expect(delaysOf(policy)).toEqual([60_000, 120_000, 240_000, 300_000]);
      expect(policy.getTimeout().as('hours')).toBe(1);
    }
  });

  test('from reads getters of a configuration class', () => {
    class Config {
      get maxRetries() {
        return 1;
      }
    }
    expect(delaysOf(RetryPolicy.from(new Config()))).toEqual([1000]);
  });

  test('a policy is not changed by what happens to its builder or options later', () => {
    const includes = [IoError];
    const builder = RetryPolicy.builder().includes(IoError);
    const policies = [builder.build(), RetryPolicy.from({ includes })];
    builder.includes(ValidationError).maxRetries(0);
    includes.push(ValidationError);
    for (const policy of policies) {
      expect(policy.shouldRetry(new ValidationError())).toBe(false);
      expect(delaysOf(policy)).toHaveLength(3);
    }
  });
});

describe('bad options', () => {
  test.each([
    ['maxRetries', Number(undefined), RangeError, 'NaN'],
    ['maxRetries', -1, RangeError, '-1'],
    ['maxRetries', '1.5', RangeError, '"1.5"'],
    ['maxRetries', 'x3', TypeError, '"x3"'],
    ['maxRetries', [3], TypeError, '[3]'],
    ['maxRetries', () => 3, TypeError, 'function'],
    ['delay', { seconds: NaN }, TypeError, '{"seconds":"NaN"}'],
    ['multiplier', 0.9, RangeError, '0.9'],
    ['multiplier', Infinity, RangeError, 'Infinity'],
    ['multiplier', '1,5', TypeError, '"1,5"'],
    ['jitter', 0.5, RangeError, '0.5'],
    ['jitter', '0.25', RangeError, '"0.25"'],
    ['maxDelay', 0, RangeError, '0'],
    ['timeout', 'never', TypeError, '"never"'],
    ['predicate', true, TypeError, 'true'],
    ['backOff', 100, TypeError, '100'],
  ])('%s: %p fails where it is given', (name, value, errorClass, shown) => {
    for (const give of [
      () => RetryPolicy.from({ [name]: value }),
      () => builderOf({ [name]: value }),
    ]) {
      expect(give).toThrow(errorClass);
      expect(give).toThrow(new RegExp(`^${name} must be \\S.+, but got `));
      expect(give).toThrow(`but got ${shown}`);
    }
  });

  test('a jitter of 1 ms is a duration', () => {
    expect(delaysOf(RetryPolicy.from({ jitter: 1, maxRetries: 1 }))).toEqual([1000]);
  });

  test.each([
    [{ maxAttempts: 3 }, 'RetryPolicy has no option "maxAttempts" (given 3). Use maxRetries '],
    [{ tries: 3 }, 'no option "tries" (given 3). It takes maxRetries, delay, multiplier'],
    [{ toString: 3 }, 'no option "toString"'],
    [{ includes: IoError }, 'includes must be an array, but got function IoError'],
    [{ includes: [undefined] }, 'includes[0] must be an error class, code, name, status, RegExp'],
    [{ excludes: [IoError, {}] }, 'excludes[1] must be an error class'],
    [{ excludes: [' '] }, 'excludes[0] must be'],
    [{ excludes: [NaN] }, 'excludes[0] must be'],
    [null, 'takes an object of options, but got null'],
  ])('from(%j) is refused', (options, message) => {
    expect(() => RetryPolicy.from(options)).toThrow(message);
  });

  test.each(['delay', 'multiplier', 'jitter', 'maxDelay'])('backOff refuses %s', (name) => {
    const builder = builderOf({ backOff: BackOff.of(1), [name]: 2 });
    expect(() => builder.build()).toThrow(
      `backOff cannot be combined with ${name} (given 2): the back-off sets the delays`,
    );
  });
});

describe('a custom back-off', () => {
  const [fixed, spinning] = [BackOff.fixed(1), BackOff.fixed(0)];

  test('alone decides when to stop, and with maxRetries both limits hold', () => {
    const backOff = fixed.limit(5);
    const count = (maxRetries) => delaysOf(RetryPolicy.from({ backOff, maxRetries })).length;
    expect([undefined, 2, 7].map(count)).toEqual([5, 2, 5]);
  });

  test.each([
    new FixedBackOff(),
    new ExponentialBackOff(),
    new ExponentialBackOff({ initialInterval: 0, maxElapsedTime: 100 }),
    new ExponentialBackOff({ initialInterval: 0, jitter: 1, maxElapsedTime: 100 }),
    new ExponentialBackOff({ initialInterval: 0, jitter: 9, maxInterval: 1, maxElapsedTime: 100 }),
    BackOff.from(new FixedBackOff()),
    BackOff.linear(1)
      .cap(5)
      .jitter('full')
      .withHint(() => 1),
    BackOff.decorrelatedJitter(1, 5),
    BackOff.decorrelatedJitter(0, 5).within(10),
    fixed.map((delay) => delay),
    fixed.limit(Infinity).within(Infinity),
    fixed.cap(0).within(10),
    spinning.within(10),
    fixed.withHint(() => 0).within(10),
    BackOff.of(1).andThen(fixed),
    fixed.andThen(BackOff.of(1)),
    BackOff.byError([[IoError, fixed]], fixed.limit(8)),
    BackOff.byError([[IoError, fixed]], spinning).within(10),
  ])('that never stops needs a timeout or maxRetries (%#)', (backOff) => {
    for (const timeout of [undefined, 0, Infinity]) {
      expect(() => RetryPolicy.from({ backOff, timeout })).toThrow(/^backOff never stops.*forever/);
    }
    expect(delaysOf(RetryPolicy.from({ backOff, timeout: 1 }))).toHaveLength(8);
    expect(delaysOf(RetryPolicy.from({ backOff, maxRetries: Infinity }))).toHaveLength(8);
  });

  test.each([
    new FixedBackOff(1, 2),
    new ExponentialBackOff({ maxRetries: 2 }),
    new ExponentialBackOff({ maxElapsedTime: 1 }),
    new ExponentialBackOff({ initialInterval: 0, maxElapsedTime: 0 }),
    new ExponentialBackOff({ initialInterval: 0, jitter: 1000, maxElapsedTime: 1 }),
    fixed.cap(5).within(2),
    spinning.limit(2),
    fixed.within(2).withHint(() => 0),
    spinning.map(() => 1).within(2),
    BackOff.of(1)
      .cap(0)
      .map((delay) => delay)
      .andThen(BackOff.of(1)),
    BackOff.byError([[IoError, BackOff.of(1)]]),
    BackOff.byError([], fixed).within(2),
    BackOff.from(function* () {
      yield 1;
    }),
    { start: () => ({ nextBackOff: () => -1 }) },
  ])('that stops needs neither (%#)', (backOff) => {
    expect(delaysOf(RetryPolicy.from({ backOff })).length).toBeLessThan(8);
  });
});

describe('matching', () => {
  test('excludes alone lets every other error through, and covers subclasses', () => {
    expect(retries({ excludes: [IoError] }, new ValidationError())).toBe(true);
    expect(retries({ excludes: [IoError] }, new SocketError())).toBe(false);
  });

  test('excludes win, then includes, then every predicate, and all add up', () => {
    const policy = RetryPolicy.builder()
      .includes(IoError)
      .includes('A')
      .excludes(SocketError)
      .excludes('B')
      .predicate((error) => error.message !== 'first')
      .predicate((error) => error.message !== 'second')
      .build();
    const accepted = [new IoError(), withCode('A')];
    const refused = [new SocketError(), new IoError('', { cause: withCode('B') }), new Error()];
    refused.push(new IoError('first'), new IoError('second'));
    expect(accepted.map(policy.shouldRetry)).toEqual([true, true]);
    expect(refused.map(policy.shouldRetry)).toEqual([false, false, false, false, false]);
  });

  test.each([
    ['40001', causedBy(withCode('40001')), true],
    [40001, withCode('40001'), true],
    ['14', withCode(14), true],
    [0, withCode(0), true],
    [' econnreset ', withCode('ECONNRESET'), true],
    ['TimeoutError', causedBy(new DOMException('', 'TimeoutError')), true],
    ['40001', withCode('40002'), false],
    ['undefined', new Error(), false],
    [IoError, causedBy(causedBy(new SocketError())), true],
    [SocketError, new IoError(), false],
    [Error, 'text', false],
    [Error, null, false],
    [Error, Object.create(null), false],
    [Error, Object.create(Object.create(null)), false],
    [TypeError, runInNewContext('new (class Sub extends TypeError {})()'), true],
    [TypeError, runInNewContext('new RangeError()'), false],
    [TypeError, new (class TypeError extends Error {})(), false],
    [class RangeError extends Error {}, new RangeError(), false],
  ])('%p against %p is %p', (matcher, error, expected) => {
    expect(retries({ includes: [matcher] }, error)).toBe(expected);
  });

  test('Error matches a real fs error, which is of another realm', () => {
    expect.assertions(2);
    try {
      readFileSync(`${__dirname}/missing`);
    } catch (error) {
      expect(error instanceof Error).toBe(false);
      expect(retries({ includes: [Error] }, error)).toBe(true);
    }
  });

  test('an ES5 error class matches', () => {
    function LegacyError() {}
    LegacyError.prototype = Object.create(Error.prototype);
    expect(retries({ includes: [LegacyError] }, new LegacyError())).toBe(true);
  });

  test('a cyclic cause chain ends', () => {
    const error = new ValidationError();
    error.cause = causedBy(error);
    expect(retries({ includes: [IoError] }, error)).toBe(false);
  });
});

describe('options as an environment gives them', () => {
  const delaysOf = (backOff) => BackOff.from(backOff).preview(5);

  test.each(['', ' '])('%j means the default', (blank) => {
    const policies = [
      RetryPolicy.from({ maxRetries: blank, delay: blank, timeout: blank, includes: blank }),
      RetryPolicy.builder().maxRetries(9).maxRetries(blank).delay(blank).jitter(blank).build(),
      RetryPolicy.withMaxRetries(blank),
    ];
    for (const policy of policies) {
      expect([delaysOf(policy.getBackOff()), policy.shouldRetry('any')]).toEqual([
        [1000, 1000, 1000],
        true,
      ]);
    }
    expect(delaysOf(new FixedBackOff(blank, blank))).toEqual(Array(5).fill(5000));
    expect(BackOff.exponential(1, blank).preview(3)).toEqual([1, 2, 4]);
    expect(() => BackOff.fixed(blank)).toThrow(/^delay must be a duration/);
  });

  test.each([['EPIPE, ECONNRESET'], [['epipe,ECONNRESET,']]])('%j is a list of two', (list) => {
    const errors = ['EPIPE', 'ECONNRESET', 'EPERM'].map((code) => ({ code }));
    const verdicts = (policy) => errors.map((error) => policy.shouldRetry(error));
    expect(verdicts(RetryPolicy.from({ includes: list }))).toEqual([true, true, false]);
    expect(verdicts(RetryPolicy.from({ excludes: list }))).toEqual([false, false, true]);
    const built = RetryPolicy.builder().includes(String(list)).build();
    expect(verdicts(built)).toEqual([true, true, false]);
    const delays = BackOff.byError([[String(list), BackOff.fixed(7)]]).start();
    expect(errors.map((error) => delays.nextBackOff(error))).toEqual([7, 7, -1]);
  });

  test('a chain of causes that never ends is cut short', () => {
    const endless = () => Object.defineProperty({}, 'cause', { get: endless });
    expect(RetryPolicy.from({ excludes: 'EPERM' }).shouldRetry(endless())).toBe(true);
  });
});

describe('as in Spring', () => {
  test('withDefaults and withMaxRetries have a FixedBackOff', () => {
    expect(RetryPolicy.withDefaults().getBackOff()).toStrictEqual(new FixedBackOff(1000, 3));
    expect(RetryPolicy.withMaxRetries(5).getBackOff()).toStrictEqual(new FixedBackOff(1000, 5));
  });

  test('a template gives its policy', () => {
    const policy = RetryPolicy.withMaxRetries(5);
    expect(new RetryTemplate(policy).getRetryPolicy()).toBe(policy);
    expect(`${new RetryTemplate().getRetryPolicy()}`).toBe(`${RetryPolicy.withDefaults()}`);
  });

  const isBusy = () => true;
  test.each([
    [
      RetryPolicy.withDefaults(),
      'RetryPolicy { backOff: FixedBackOff { interval: 1000, maxRetries: 3 } }',
    ],
    [
      RetryPolicy.builder()
        .includes(IoError)
        .includes(503, /x/)
        .predicate(isBusy)
        .timeout('1s')
        .maxRetries(2)
        .backOff(BackOff.fixed('1s'))
        .build(),
      'RetryPolicy { includes: [IoError, 503, /x/], predicate: isBusy, backOff: BackOff.fixed(1000).limit(2), timeout: 1000 }',
    ],
    [
      new ExponentialBackOff(),
      'ExponentialBackOff { initialInterval: 2000, multiplier: 1.5, jitter: 0, maxInterval: 30000 }',
    ],
    [
      BackOff.of(0, 5)
        .andThen(BackOff.linear(1).cap('1s').jitter('full').within(9))
        .withHint(() => 1),
      'BackOff.of(0, 5).andThen(BackOff.linear(1).cap(1000).jitter(full).within(9)).withHint(…)',
    ],
    [
      BackOff.byError([[429, { start: () => ({ nextBackOff: () => 1 }) }]]),
      'BackOff.byError(429: a custom back-off, otherwise: BackOff.of())',
    ],
  ])('policies and back-offs describe themselves (%#)', (value, text) =>
    expect(`${value}`).toBe(text),
  );
});
