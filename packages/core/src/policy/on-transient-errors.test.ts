import {
  BackOff,
  onTransientErrors,
  retry,
  retryOperator,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { Retryable } from '@retrykit/decorators';
import { defer, firstValueFrom, of } from 'rxjs';
import { failing, flaky, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const [busy, missing] = [{ status: 503 }, { status: 404 }];
const throttled = { status: 429, headers: { 'retry-after': '90' } };

/** The waits of a run that always fails so, with the lowest random draws and with the highest. */
async function waitsOf(options, error = busy) {
  const ranges = [];
  for (const draw of [0, 0.999999]) {
    jest.spyOn(Math, 'random').mockReturnValue(draw);
    const waits = [];
    const listeners = [{ onBackOff: (_state, delay) => waits.push(delay) }];
    await settle(retry(() => Promise.reject(error), { ...options, listeners }));
    ranges.push(waits.join(' '));
  }
  return ranges;
}

describe('onTransientErrors', () => {
  test.each([
    [{}, '200 200 400', '299 599 1199'],
    [{ delay: '10ms' }, '10 10 20', '14 29 59'],
    [{ delay: '30s' }, '30000 30000 30000', '30000 30000 30000'],
    [{ delay: 1, maxRetries: 1 }, '1', '1'],
    [{ delay: '30s', maxDelay: '1s', jitter: 0 }, '1000 1000 1000', '1000 1000 1000'],
    [{ backOff: BackOff.fixed(7).limit(5) }, '7 7 7 7 7', '7 7 7 7 7'],
    [{ backOff: BackOff.fixed(7), maxRetries: 2 }, '7 7', '7 7'],
  ])('beside %j, in either order, waits from %s to %s', async (own, ...expected) => {
    expect(await waitsOf({ ...onTransientErrors, ...own })).toEqual(expected);
    expect(await waitsOf({ ...own, ...onTransientErrors })).toEqual(expected);
  });

  test.each([undefined, null, '', ' '])('is what %j falls back to', async (unset) => {
    const names = 'includes maxRetries delay multiplier jitter maxDelay respectRetryAfter backOff';
    const options = {
      ...onTransientErrors,
      ...Object.fromEntries(names.split(' ').map((name) => [name, unset])),
    };
    expect(await waitsOf(options)).toEqual(await waitsOf(onTransientErrors));
    expect(await waitsOf(options, missing)).toEqual(['', '']);
  });

  test('is what an empty includes falls back to', async () =>
    expect(await waitsOf({ ...onTransientErrors, includes: [] }, missing)).toEqual(['', '']));

  test('has no timeout', async () => {
    const operation = ({ retryCount }) => retryCount || wait(61_000).then(flaky(busy));
    expect(
      (await settle(retry(operation, { ...onTransientErrors, maxRetries: Infinity }))).value,
    ).toBe(1);
  });

  test('shows its defaults, and those in force in a policy', () => {
    expect([onTransientErrors.delay, onTransientErrors.maxRetries]).toEqual([200, 3]);
    expect(String(RetryPolicy.from({ ...onTransientErrors, delay: 50 }))).toMatch(
      /includes: \[isTransient\].*initialInterval: 50, multiplier: 2, jitter: 25/,
    );
  });

  test('is refused beside a policy, or once it has been through JSON', () => {
    const policy = RetryPolicy.withDefaults();
    expect(() => new RetryTemplate({ ...onTransientErrors, policy })).toThrow(
      'policy cannot be combined with onTransientErrors',
    );
    expect(() => RetryPolicy.from(JSON.parse(JSON.stringify(onTransientErrors)))).toThrow(
      'a spread of onTransientErrors',
    );
  });
});

test('null is an option’s default', async () => {
  const options = { delay: null, timeout: null, name: null, signal: null, includes: null };
  expect(await settle(retry(flaky('a'), options))).toEqual({ value: 'ok', at: 1000 });
  expect(String(RetryPolicy.builder().delay(null).predicate(null).build())).toBe(
    String(RetryPolicy.from()),
  );
});

test.each([
  ['transient'],
  ['isTransient'],
  'EPIPE, Transient',
  [' isSafeToRepeat'],
  'onTransientErrors',
])('the matcher %j is refused with its fix', (includes) =>
  expect(() => RetryPolicy.from({ includes })).toThrow('the function isTransient'),
);

test.each([RetryPolicy.from({ maxRetries: 9 }), RetryPolicy.withMaxRetries(9)])(
  'a policy that has been through JSON is refused (%#)',
  (policy) => {
    const copy = JSON.parse(JSON.stringify(policy));
    expect(() => RetryPolicy.from(copy)).toThrow('takes an object of options');
    expect(() => new RetryTemplate({ policy: copy })).toThrow('must be a RetryPolicy');
  },
);

describe('a hint above a minute', () => {
  const hinted = { respectRetryAfter: true };
  const endless = { ...hinted, timeout: Infinity };

  test.each([
    ['in options', (operation) => retry(operation, endless)],
    ['in a policy', (operation) => retry(operation, RetryPolicy.from(endless))],
    [
      'on a call',
      (operation) => new RetryTemplate(hinted).invoke(operation, { timeout: 'Infinity' }),
    ],
    [
      'in a scope',
      (operation) => withRetryScope({ timeout: Infinity }, () => retry(operation, hinted)),
    ],
  ])('is waited out under timeout: Infinity %s', async (_place, run) =>
    expect(await settle(run(flaky(throttled)))).toEqual({ value: 'ok', at: 90_000 }),
  );

  test.each([undefined, 0])('ends a run whose timeout is %s', async (timeout) =>
    expect(await settle(retry(flaky(throttled), { ...hinted, timeout }))).toEqual({
      error: throttled,
      at: 0,
    }),
  );
});

test('a template’s default timeout bounds a back-off that never stops', async () => {
  const [backOff, operation] = [BackOff.fixed(100), failing()];
  await settle(new RetryTemplate({ backOff }, { timeout: 250 }).invoke(operation));
  expect(operation.times).toEqual([0, 100, 200]);
  expect(() => new RetryTemplate({ backOff }, { name: 'a' })).toThrow('never stops');
});

describe.each([
  ['one of ours', RetryPolicy.from({ maxRetries: 1, delay: 5 })],
  ['a user’s own', { shouldRetry: () => true, getBackOff: () => BackOff.of(5) }],
])('a policy, %s, stands in place of options', (_kind, policy) => {
  class Client {
    @Retryable(policy)
    async call(operation) {
      return operation();
    }
    @Retryable(() => policy)
    async fromInstance(operation) {
      return operation();
    }
  }

  test.each([
    ['retry', (operation) => retry(operation, policy)],
    ['@Retryable', (operation) => new Client().call(operation)],
    ['@Retryable’s function', (operation) => new Client().fromInstance(operation)],
    [
      'retryOperator',
      (operation) => firstValueFrom(defer(() => of(operation())).pipe(retryOperator(policy))),
    ],
  ])('in %s', async (_place, run) => {
    const operation = failing();
    await settle(run(operation));
    expect(operation.times).toEqual([0, 5]);
  });
});

test('options after a policy count in retry and retryOperator, and are refused by @Retryable', async () => {
  const [policy, options] = [RetryPolicy.withDefaults(), { signal: AbortSignal.abort('stop') }];
  await expect(retry(flaky(), policy, options)).rejects.toBe('stop');
  await expect(firstValueFrom(of(1).pipe(retryOperator(policy, options)))).rejects.toBe('stop');
  expect(() => {
    class _Client {
      @Retryable(policy, options)
      async call() {}
    }
  }).toThrow('Write @Retryable({ policy,');
});
