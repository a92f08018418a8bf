import { BackOff, CircuitBreaker, retry, RetryTemplate } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import fc from 'fast-check';
import { hang, settle, useFakeClock, ValidationError, wait } from '@retrykit/test-support';

useFakeClock();

/** Always fails, having reported progress in the attempts with these numbers. Notes their times. */
function progressingIn(...numbers) {
  const operation = ({ reportProgress }) => {
    if (numbers.includes(operation.times.push(performance.now()))) reportProgress();
    throw new Error('lost');
  };
  operation.times = [];
  return operation;
}

describe('reportProgress', () => {
  test('starts the count, the back-off and the timeout afresh', async () => {
    const operation = progressingIn(3);
    await settle(retry(operation, { maxRetries: 2, delay: 100, multiplier: 2, timeout: 350 }));
    expect(operation.times).toEqual([0, 100, 300, 400, 600]);
  });

  test('does not lift the limit of a scope', async () => {
    const operation = progressingIn(1, 2, 3, 4);
    await settle(withRetryScope({ timeout: 250 }, () => retry(operation, { delay: 100 })));
    expect(operation.times).toEqual([0, 100, 200]);
  });

  test('does not overrule the policy', async () => {
    const operation = jest.fn(({ reportProgress }) =>
      Promise.reject(new ValidationError(reportProgress())),
    );
    await settle(retry(operation, { excludes: [ValidationError] }));
    expect(operation).toHaveBeenCalledTimes(1);
  });

  test('is a success to a breaker, also if the attempt then times out', async () => {
    const breaker = new CircuitBreaker();
    const operation = ({ retryCount, reportProgress }) => retryCount || hang(reportProgress());
    await settle(retry(operation, { guards: [breaker], attemptTimeout: 10 }));
    expect(breaker.snapshot()).toMatchObject({ calls: 2, failures: 0 });
  });

  test('does nothing once its attempt is over', async () => {
    const operation = jest.fn(({ reportProgress }) => wait(20).then(reportProgress));
    await settle(retry(operation, { attemptTimeout: 10, delay: 0 }));
    expect(operation).toHaveBeenCalledTimes(4);
  });
});

describe('nextDelay', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const waits = fc.oneof(
    fc.record({ delay: fc.nat(900), multiplier: fc.integer({ min: 1, max: 3 }) }),
    fc.constant({ backOff: BackOff.of(0, 70).andThen(BackOff.fibonacci(100).limit(3)) }),
  );
  const limits = fc.record({
    maxRetries: fc.nat(8),
    timeout: maybe(fc.nat(9000)),
    respectRetryAfter: fc.boolean(),
  });
  const failure = fc.record({
    status: fc.constantFrom(429, 503, 503, 503, 404),
    headers: fc.record({ 'retry-after': maybe(fc.constantFrom('0', '2', '120')) }),
    takes: fc.nat(500),
  });

  test('gives the delays and the ending of a real run', () =>
    fc.assert(
      fc.asyncProperty(
        waits,
        limits,
        fc.array(failure, { minLength: 9, maxLength: 9 }),
        async (a, b, failures) => {
          const template = new RetryTemplate({ ...a, ...b, excludes: [404] });
          const [real, predicted] = [[], []];
          const listener = {
            onRetryableExecution: ({ lastException, retryCount, elapsed }) =>
              predicted.push(template.nextDelay(lastException, retryCount, elapsed)),
            onBackOff: (_state, delay) => real.push(delay),
          };
          const fail = ({ retryCount }) =>
            wait(failures[retryCount].takes).then(() => Promise.reject(failures[retryCount]));
          await settle(template.invoke(fail, { listeners: [listener] }));
          expect(predicted).toEqual([...real, undefined]);
        },
      ),
      { seed: 26, numRuns: 400 },
    ));

  test('takes numbers as text, and a time from a clock that is behind', () => {
    const template = new RetryTemplate({ multiplier: 2, timeout: '1 min' });
    expect([
      template.nextDelay({}, '2', '10s'),
      template.nextDelay({}, 0, -5),
      template.nextDelay({}, 0, '1 min'),
    ]).toEqual([4000, 1000, undefined]);
  });

  test.each([-1, 0.5, undefined, 1e9])('refuses the count %s', (count) => {
    expect(() => new RetryTemplate().nextDelay({}, count)).toThrow(
      /retryCount must be a whole number/,
    );
  });
});

test('preview shows the delays for an error', () => {
  const backOff = BackOff.byError([[429, BackOff.fixed(900)]], BackOff.fixed(5));
  expect([backOff.preview(1, { status: 429 }), backOff.preview(1)]).toEqual([[900], [5]]);
});

test('progress forgets the failures before it', async () => {
  const operation = jest.fn(({ reportProgress }) => {
    const { length } = operation.mock.calls;
    if (length === 3) reportProgress();
    throw length;
  });
  const { error } = await settle(new RetryTemplate({ maxRetries: 2 }).execute(operation));
  expect(error.exceptions).toEqual([3, 4, 5]);
});

test('nextDelay does not ask the back-off about an error that is not retryable', () => {
  const backOff = { start: jest.fn() };
  expect(new RetryTemplate({ backOff, includes: [503] }).nextDelay({}, 2)).toBeUndefined();
  expect(backOff.start).not.toHaveBeenCalled();
});
