import { addRetryListener, AttemptTimeoutError } from '@retrykit/core';
import {
  abortAfter,
  abortListeners,
  failing,
  flaky,
  hang,
  IoError,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

describe('an abort', () => {
  test.each(['template', 'call'])('of the %s’s signal cuts a hanging attempt', async (owner) => {
    const signals = { template: new AbortController().signal, call: new AbortController().signal };
    signals[owner] = abortAfter(30);
    const operation = jest.fn(hang);
    const template = templateOf({}, { signal: signals.template, attemptTimeout: 500 });
    const outcome = await settle(template.execute(operation, { signal: signals.call }));
    expect(outcome).toEqual({ error: 'stop', at: 30 });
    expect(operation.mock.calls[0][0].signal.reason).toBe('stop');
    expect(performance.now()).toBe(30);
    expect(Object.values(signals).map(abortListeners)).toEqual([0, 0]);
  });

  test('cuts a hanging beforeRetry, also when the hook itself aborts', async () => {
    const [signal, listeners] = [abortAfter(1500), [{ beforeRetry: hang }]];
    const outcome = await settle(templateOf().execute(failing(), { signal, listeners }));
    expect(outcome).toEqual({ error: 'stop', at: 1500 });
    expect(abortListeners(signal)).toBe(0);

    const controller = new AbortController();
    const beforeRetry = () => (controller.abort('self'), hang());
    const options = { signal: controller.signal, listeners: [{ beforeRetry }] };
    expect((await settle(templateOf().execute(failing(), options))).error).toBe('self');
    expect(abortListeners(controller.signal)).toBe(0);
  });

  test('cuts a hanging recover', async () => {
    const options = { signal: abortAfter(50), recover: hang };
    const outcome = await settle(templateOf({ maxRetries: 0 }).execute(failing(), options));
    expect(outcome).toEqual({ error: 'stop', at: 50 });
  });

  test('cuts a wait that is longer than one timer', async () => {
    const signal = abortAfter(2 ** 31 - 1);
    await jest.advanceTimersByTimeAsync(0);
    const late = new AbortController();
    signal.addEventListener('abort', () => setTimeout(() => late.abort('stop'), 9));
    const outcome = await settle(
      templateOf({ delay: 2 ** 33 }).execute(failing(), { signal: late.signal }),
    );
    expect(outcome.error).toBe('stop');
    expect(performance.now()).toBe(outcome.at);
  });

  test.each([() => {}, failing()])(
    'in the last hook wins, and no later hook runs (%#)',
    async (then) => {
      const [controller, watcher] = [new AbortController(), recorder()];
      const listeners = [{ beforeRetry: () => (controller.abort('stop'), then()) }];
      const remove = addRetryListener(watcher);
      const { error } = await settle(
        templateOf().execute(failing(), { signal: controller.signal, listeners }),
      );
      remove();
      expect([error, ...watcher.events.slice(2)]).toEqual(['stop', 'onRetryPolicyInterruption:0']);
    },
  );

  test('wins over exhaustion when a listener of the last attempt causes it', async () => {
    const controller = new AbortController();
    const listeners = [{ onRetryableExecution: () => controller.abort('stop') }];
    const template = templateOf({ maxRetries: 0 }, { signal: controller.signal, listeners });
    expect((await settle(template.execute(failing()))).error).toBe('stop');
  });

  test('keeps for listeners the real error of the attempt that it met', () => {
    const [controller, listener, error] = [new AbortController(), recorder(), new IoError()];
    const template = templateOf({}, { signal: controller.signal, listeners: [listener] });
    const operation = () => (controller.abort(new Error('stop')), flaky(error)());
    expect(() => template.executeSync(operation)).toThrow('stop');
    expect(listener.calls[0].rest[0].exceptions).toEqual([error]);
  });

  test('before the start is described as such', async () => {
    const listener = recorder();
    await settle(
      templateOf().execute(hang, { signal: AbortSignal.abort(), listeners: [listener] }),
    );
    expect(listener.calls[0].rest[0].message).toBe('hang gave up (aborted) after 0 attempts');
  });
});

describe('a shared signal', () => {
  test('has one listener while 100 runs use it, and none after', async () => {
    const { signal } = new AbortController();
    const template = templateOf(
      {},
      { signal, attemptTimeout: 100, listeners: [{ beforeRetry: async () => {} }] },
    );
    const operation = (context) => {
      context.signal.addEventListener('abort', () => {});
      return context.retryCount === 0 ? hang() : 'ok';
    };
    const runs = Array.from({ length: 100 }, () => template.execute(operation, { signal }));
    expect(abortListeners(signal)).toBe(1);
    expect(await settle(Promise.all(runs))).toEqual({ value: Array(100).fill('ok'), at: 1100 });
    expect(abortListeners(signal)).toBe(0);
    expect(performance.now()).toBe(1100);
  });

  test('still reaches the runs that remain when others have ended', async () => {
    const template = templateOf({}, { signal: abortAfter(50) });
    const runs = [() => 'ok', hang, failing()].map((op) => template.execute(op).catch(String));
    expect(await settle(Promise.all(runs))).toEqual({ value: ['ok', 'stop', 'stop'], at: 50 });
  });
});

describe('attemptTimeout', () => {
  test('gives up on a hanging attempt, whose late rejection goes unheard', async () => {
    const contexts = [];
    const operation = async (context) => {
      contexts.push(context);
      await wait(context.retryCount === 0 ? 150 : 80);
      if (context.retryCount === 0) throw new IoError('late');
      return 'ok';
    };
    const outcome = await settle(
      templateOf({ delay: 0 }).execute(operation, { attemptTimeout: 100 }),
    );
    expect(outcome).toEqual({ value: 'ok', at: 180 });
    expect(contexts[0].signal.reason).toBeInstanceOf(AttemptTimeoutError);
    expect(contexts[1].lastException).toBe(contexts[0].signal.reason);
    expect(contexts[1].signal.aborted).toBe(false);
  });

  test('is judged by the policy like any other error', async () => {
    const template = templateOf({ includes: [IoError] }, { attemptTimeout: '0.1s' });
    const { error, at } = await settle(template.invoke(hang));
    expect([at, error.timeout]).toEqual([100, 100]);
    expect(String(error)).toBe('AttemptTimeoutError: The attempt took longer than 100 ms');
  });

  test('is lifted by Infinity on a call', async () => {
    const run = templateOf({}, { attemptTimeout: 1 }).execute(() => wait(50), {
      attemptTimeout: Infinity,
    });
    expect(await settle(run)).toEqual({ value: undefined, at: 50 });
  });
});

describe('drain', () => {
  test('ends a wait, and the run fails with its last error', async () => {
    const [operation, drain] = [failing(), abortAfter(1500)];
    const { error, at } = await settle(templateOf({}, { drain }).execute(operation));
    expect([error.reason, error.cause, at]).toEqual(['drained', operation.errors[1], 1500]);
    expect([operation.times, abortListeners(drain)]).toEqual([[0, 1000], 0]);
  });

  test('lets a running attempt finish, with its signal untouched', async () => {
    const slowly = (finish) => (context) => wait(100).then(() => finish(context));
    const run = (finish) => settle(templateOf().invoke(slowly(finish), { drain: abortAfter(5) }));
    expect(await run(({ signal }) => signal.aborted)).toEqual({ value: false, at: 100 });
    expect(await run(flaky('a'))).toEqual({ error: 'a', at: 200 });
  });

  test('allows a first attempt, and recover', async () => {
    const options = { drain: AbortSignal.abort(), recover: (error, { reason }) => [error, reason] };
    expect((await settle(templateOf().execute(flaky('a'), options))).value).toEqual([
      'a',
      'drained',
    ]);
  });
});

test.each([
  [{ timeout: 2500 }, {}, {}],
  [{ timeout: 2500 }, { timeout: '1h' }, { timeout: 0 }],
  [{}, { timeout: '2.5s' }, { timeout: Infinity }],
  [{ timeout: '1h' }, { timeout: '1h' }, { timeout: 2500 }],
])('the earliest timeout holds, of %j, %j and %j', async (policy, defaults, options) => {
  const { error, at } = await settle(templateOf(policy, defaults).execute(failing(), options));
  expect([error.reason, at]).toEqual(['timeout', 2000]);
});
