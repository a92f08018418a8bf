import { BackOff, RetryException, RetryPolicy, RetryTemplate } from '@retrykit/core';
import { skipDelays } from '@retrykit/core/testing';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { defer, firstValueFrom, isObservable, of } from 'rxjs';
import {
  abortListeners,
  collect,
  failing,
  flaky,
  IoError,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  ValidationError,
} from '@retrykit/test-support';

useFakeClock();

const drivers = {
  async: (template, operation, options) => template.invoke(operation, options),
  sync: async (template, operation, options) => {
    jest.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, millis) => {
      jest.advanceTimersByTime(millis);
      return 'timed-out';
    });
    return template.invokeSync(operation, options);
  },
  stream: async (template, operation, { recover, ...options } = {}) => {
    const items = template.stream(
      async function* (context) {
        yield operation(context);
      },
      { ...options, recover: recover && ((...args) => [recover(...args)]) },
    );
    return (await collect(items))[0];
  },
  // Through the decorator, since the source of `retryOperator` is told nothing of its attempt.
  observable: (template, operation, { recover, ...options } = {}) => {
    let exception;
    const remember = (_state, given) => (exception = given);
    const listener = { onRetryPolicyExhaustion: remember, onRetryPolicyTimeout: remember };
    class Client {
      @Retryable({
        ...options,
        policy: template.getRetryPolicy(),
        listeners: [...(options.listeners ?? []), listener],
        recover: recover && ((error) => of(recover(error, exception))),
      })
      load() {
        const context = currentAttempt();
        return defer(() => of(operation(context)));
      }
    }
    // A method that declares no type gives a promise if it is never called, as after an abort.
    const source = new Client().load();
    return isObservable(source) ? firstValueFrom(source) : source;
  },
};

const answering = (nextBackOff) => ({ start: () => ({ nextBackOff }) });
const bug = new Error('bug');
const throwBug = () => {
  throw bug;
};

describe.each(Object.keys(drivers))('the %s driver', (driver) => {
  const run = (policy, operation, options?) =>
    settle(drivers[driver](templateOf(policy), operation, options));

  test.each([
    [{}, [0, 1000, 2000, 3000], 'exhausted'],
    [{ maxRetries: 0 }, [0], 'exhausted'],
    [{ delay: 0, maxRetries: 2 }, [0, 0, 0], 'exhausted'],
    [
      { maxRetries: 2, predicate: () => true, backOff: answering(() => 5) },
      [0, 5, 10],
      'exhausted',
    ],
    [{ timeout: 5000, multiplier: 2 }, [0, 1000, 3000], 'timeout'],
    [{ timeout: 2000 }, [0, 1000], 'timeout'],
    [{ timeout: 2001 }, [0, 1000, 2000], 'timeout'],
    [{ timeout: 1500, maxRetries: 1 }, [0, 1000], 'exhausted'],
    [{ delay: 2 ** 31, maxRetries: 1 }, [0, 2 ** 31], 'exhausted'],
    [{ delay: 2 ** 33, maxRetries: 1 }, [0, 2 ** 33], 'exhausted'],
    [{ excludes: [IoError] }, [0], 'not-retryable'],
    [{ predicate: (error) => error.message === 'failure 1' }, [0, 1000], 'not-retryable'],
  ])('under %j calls at %j, then ends at once as %s', async (policy, times, reason) => {
    const [operation, listener] = [failing(), recorder()];
    const { error, at } = await run(policy, operation, { listeners: [listener] });
    expect(operation.times).toEqual(times);
    expect(at).toBe(times.at(-1));
    expect(error).toBe(operation.errors.at(-1));
    expect(listener.calls.at(-1)).toMatchObject({
      method: reason === 'timeout' ? 'onRetryPolicyTimeout' : 'onRetryPolicyExhaustion',
      rest: [{ reason, retryCount: times.length - 1, exceptions: operation.errors }],
    });
  });

  test('an attempt that uses up the timeout ends the run before the back-off is asked', async () => {
    const [nextBackOff, listener] = [jest.fn(), recorder()];
    const slow = () => (jest.advanceTimersByTime(100), throwBug());
    await run({ timeout: 100, backOff: answering(nextBackOff) }, slow, { listeners: [listener] });
    expect(listener.events.at(-1)).toBe('onRetryPolicyTimeout:0');
    expect(nextBackOff).not.toHaveBeenCalled();
  });

  test.each(['onBackOff', 'beforeRetry'])(
    'starts no retry once the timeout has passed in %s',
    async (place) => {
      const [operation, listener] = [failing(), recorder()];
      const listeners = [{ [place]: () => jest.advanceTimersByTime(600) }, listener];
      const { error } = await run({ timeout: 100, delay: 10 }, operation, { listeners });
      expect([operation.errors, listener.events.at(-1)]).toEqual([
        [error],
        'onRetryPolicyTimeout:0',
      ]);
      expect(listener.events.includes('beforeRetry:1')).toBe(place === 'beforeRetry');
    },
  );

  test.each(['cause', 'code', 'name', 'stack', 'errors'])(
    'retries an object whose %s getter throws, and passes it on by identity',
    async (key) => {
      const thrown = Object.defineProperty({}, key, { get: throwBug });
      const operation = jest.fn(flaky(thrown, thrown, thrown, thrown));
      const { error } = await run({ excludes: ['EPERM'] }, operation, { retryNested: false });
      expect([error === thrown, operation.mock.calls.length]).toEqual([true, 4]);
    },
  );

  test('gives each attempt its count, the last error and a signal', async () => {
    const operation = jest.fn(flaky('a', 'b'));
    expect(await run({}, operation)).toEqual({ value: 'ok', at: 2000 });
    const seen = operation.mock.calls.map(([c]) => [
      c.retryCount,
      c.lastException,
      c.signal.aborted,
    ]);
    expect(seen).toEqual([
      [0, undefined, false],
      [1, 'a', false],
      [2, 'b', false],
    ]);
  });

  test.each([
    ['text'],
    [undefined],
    [null],
    [Object.freeze(new Error())],
    [Symbol()],
    [['list']],
    [Object.create(null)],
  ])('retries a thrown %p and passes it on by identity', async (thrown) => {
    const operation = flaky(thrown, thrown);
    const outcome = await run({ maxRetries: 1 }, operation);
    expect(outcome).toHaveProperty('error');
    expect(outcome.error).toBe(thrown);
    expect(operation.times).toHaveLength(2);
  });

  test('calls the listeners in order, with snapshots of the run', async () => {
    const listener = recorder();
    await run({ delay: 10 }, flaky('a', 'b'), { listeners: [listener], name: 'job' });
    const seen = listener.calls.map(({ method, state: s, rest }) =>
      [
        method,
        s.retryCount,
        s.elapsed,
        s.exceptions.join(''),
        s.lastException,
        s.successful,
        ...rest,
      ].join(' '),
    );
    expect(seen).toEqual([
      'onRetryableExecution 0 0 a a false',
      'onBackOff 0 0 a a false 10',
      'beforeRetry 1 10 a a false',
      'onRetryFailure 1 10 ab b false b',
      'onRetryableExecution 1 10 ab b false',
      'onBackOff 1 10 ab b false 10',
      'beforeRetry 2 20 ab b false',
      'onRetrySuccess 2 20 ab b true ok',
      'onRetryableExecution 2 20 ab b true',
    ]);
    expect(listener.calls[0].state.operationName).toBe('job');
  });

  test('a watching listener that throws or rejects changes nothing', async () => {
    const report = jest.spyOn(console, 'error').mockImplementation();
    const [operation, later] = [flaky('a'), recorder()];
    const broken = { onRetrySuccess: throwBug, onBackOff: async () => throwBug() };
    expect(await run({}, operation, { listeners: [broken, later] })).toMatchObject({ value: 'ok' });
    expect(operation.times).toHaveLength(2);
    expect(later.events).toContain('onRetrySuccess:1');
    expect(report.mock.calls).toEqual(Array(2).fill(['retrykit: a retry listener failed', bug]));
  });

  test('a throw from beforeRetry ends the run with that error', async () => {
    const [operation, listener] = [failing(), recorder()];
    const listeners = [{ beforeRetry: throwBug }, listener];
    expect((await run({}, operation, { listeners, recover: () => 1 })).error).toBe(bug);
    expect(operation.times).toHaveLength(1);
    expect(listener.calls.at(-1)).toMatchObject({
      method: 'onRetryPolicyExhaustion',
      rest: [{ cause: operation.errors[0], retryCount: 0, reason: 'not-retryable' }],
    });
    expect(listener.calls.at(-1).rest[0].message).toMatch(
      /failure 1\. It was ended by Error: bug$/,
    );
  });

  test.each([
    [{ predicate: throwBug }, /^The predicate \(shouldRetry\) failed: Error: bug/],
    [{ predicate: async () => throwBug() }, /^The predicate.*returned a promise/],
    [{ backOff: { start: throwBug } }, /^The back-off .* failed: Error: bug/],
    [{ backOff: { start: async () => throwBug() } }, /^The back-off.*returned a promise/],
    [{ backOff: answering(throwBug) }, /^The back-off.*bug/],
    [{ backOff: answering(async () => throwBug()) }, /^The back-off.*returned a promise/],
    [{ backOff: BackOff.from(async function* () {}) }, /^The back-off.*returned a promise/],
    ...[NaN, -2, Infinity, undefined, null, '5'].map((delay) => [
      { backOff: answering(() => delay) },
      /^The back-off.*a delay must be/,
    ]),
  ])('a broken part is named, and the real error kept (%#)', async (policy, message) => {
    const [operation, listener] = [failing(), recorder()];
    const { error } = await run(policy, operation, { listeners: [listener], recover: () => 1 });
    expect(error.message).toMatch(message);
    expect(error.message).toMatch(/\. The operation had failed with Error: failure 1$/);
    expect(error.cause).toBe(operation.errors[0]);
    expect(error.errors).toEqual([expect.any(Error), operation.errors[0]]);
    expect(listener.events).toEqual(['onRetryableExecution:0', 'onRetryPolicyExhaustion:0']);
  });

  test.each([
    ['the start', 0, []],
    ['a failing attempt', 1, []],
    ['a succeeding attempt', 1, []],
    ['onRetryableExecution', 1, ['onRetryableExecution:0']],
    ['onBackOff', 1, ['onRetryableExecution:0', 'onBackOff:0']],
    ['the wait', 1, ['onRetryableExecution:0', 'onBackOff:0']],
    ['beforeRetry', 1, ['onRetryableExecution:0', 'onBackOff:0']],
  ])(
    'an abort in %s rejects with its reason and starts nothing more',
    async (place, calls, events) => {
      const [controller, listener] = [new AbortController(), recorder()];
      const { signal } = controller;
      const abort = () => controller.abort('stop');
      if (place === 'the start') abort();
      if (place === 'the wait') setTimeout(abort, 400);
      const operation = jest.fn((context) => {
        if (place.endsWith('attempt')) abort();
        operation.sawAbort = context.signal.reason;
        return place === 'a succeeding attempt' ? 'ok' : throwBug();
      });
      const listeners = [{ [place]: abort }, listener];

      const { error, at } = await run({}, operation, { signal, listeners, recover: () => 1 });

      expect(error).toBe('stop');
      expect(operation).toHaveBeenCalledTimes(calls);
      expect(operation.sawAbort).toBe(place.endsWith('attempt') ? 'stop' : undefined);
      const midWait = driver === 'sync' ? 1000 : 400;
      expect(at).toBe({ 'the wait': midWait, beforeRetry: 1000 }[place] ?? 0);
      expect(performance.now()).toBe(at);
      expect(listener.events).toEqual([...events, 'onRetryPolicyInterruption:0']);
      expect(listener.calls.at(-1).rest[0].reason).toBe('aborted');
      expect(listener.calls.at(-1).rest[0].exceptions).not.toContain('stop');
      expect(abortListeners(signal)).toBe(0);
    },
  );

  test('recover replaces exhaustion and timeout, but not an error that was never retryable', async () => {
    const recover = (error, exception) => [
      error,
      exception instanceof RetryException,
      exception.reason,
    ];
    const recovered = async (policy) => (await run(policy, flaky('a', 'b'), { recover })).value;
    expect(await recovered({ maxRetries: 1 })).toEqual(['b', true, 'exhausted']);
    expect(await recovered({ timeout: 1 })).toEqual(['a', true, 'timeout']);
    const invalid = new ValidationError();
    expect((await run({ includes: [IoError] }, flaky(invalid), { recover })).error).toBe(invalid);
  });

  test('a policy with only shouldRetry gets 3 retries, 1 second apart', async () => {
    const operation = failing();
    await settle(drivers[driver](new RetryTemplate({ shouldRetry: () => true }), operation));
    expect(operation.times).toEqual([0, 1000, 2000, 3000]);
  });

  test('skipDelays makes waits instant, and still counts them towards the timeout', async () => {
    const waits = skipDelays();
    const operation = failing();
    const template = new RetryTemplate(RetryPolicy.from({ multiplier: 2, timeout: 5000 }));
    await expect(drivers[driver](template, operation)).rejects.toThrow('failure 3');
    waits.restore();
    expect(waits.delays).toEqual([1000, 2000]);
    expect(operation.times).toEqual([0, 0, 0]);
    expect((await run({}, flaky('a'))).at).toBe(1000);
  });
});
