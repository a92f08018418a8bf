import { addRetryListener, perKey, RetryTemplate } from '@retrykit/core';
import { skipDelays } from '@retrykit/core/testing';
import {
  abortAfter,
  abortListeners,
  collect,
  failing,
  flaky,
  hang,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const template = templateOf({ delay: 10, maxRetries: 1 });

test('a signal that is first asked for after the attempt never aborts', async () => {
  const controller = new AbortController();
  const context = await template.invoke((given) => given, { signal: controller.signal });
  const [{ signal }, listeners] = [context, abortListeners(controller.signal)];
  controller.abort();
  expect([signal.aborted, listeners]).toEqual([false, 0]);
});

test('the signal that a failed attempt had for an argument follows the caller’s no more', async () => {
  const [controller, given, fail] = [new AbortController(), [], flaky('busy')];
  const wrapped = template.wrap((signal) => (given.push(signal), fail()), { attemptTimeout: 50 });
  await settle(wrapped(controller.signal));
  controller.abort();
  expect(given.map(({ aborted }) => aborted)).toEqual([false, true]);
});

test('a first attempt that nobody watches has a key', async () =>
  expect(await settle(template.invoke(({ idempotencyKey }) => idempotencyKey.length))).toEqual({
    value: 36,
    at: 0,
  }));

describe('a permit', () => {
  function watching() {
    const heard = [];
    const note = (event) => (outcome) => void heard.push(outcome ?? event);
    const permit = { confirm: note('confirm'), onFirstItem: note('item'), settle: note() };
    return { heard, guards: [{ admit: (step) => (step === 'retry' ? { settle() {} } : permit) }] };
  }

  test('for a wait is confirmed once, just before the retry', async () => {
    const { heard, guards } = watching();
    await settle(template.invoke(flaky('busy'), { guards }));
    expect(heard).toEqual(['confirm', 'failure', 'confirm', 'success']);
  });

  test('is settled once for a stream that breaks', async () => {
    const { heard, guards } = watching();
    const open = function* () {
      yield 1;
      throw new Error('cut');
    };
    await settle(collect(template.stream(open, { guards })));
    expect(heard).toEqual(['confirm', 'item', 'failure']);
  });

  test('is given back at the abort of a stream that nobody reads on', async () => {
    const [{ heard, guards }, controller] = [watching(), new AbortController()];
    await template.stream(() => [1, 2], { guards, signal: controller.signal }).next();
    controller.abort();
    expect(heard).toEqual(['confirm', 'item', 'abandoned']);
  });

  const firstItem = (options) => collect(template.stream(() => [1], options));
  const timedOut = (options) =>
    templateOf({ maxRetries: 0 }).invoke(hang, { ...options, attemptTimeout: 5 });

  test.each([
    ['onFirstItem', firstItem],
    ['onInterrupt', timedOut],
  ])('needs no %s, and what that throws is only reported', async (method, start) => {
    const report = jest.spyOn(console, 'error').mockImplementation();
    const permits = [{ settle() {} }, { settle() {}, [method]: failing() }];
    await settle(start({ guards: permits.map((permit) => ({ admit: () => permit })) }));
    expect(report.mock.calls).toEqual([['retrykit: a retry guard failed', expect.any(Error)]]);
  });

  test('that comes too late may throw as well', async () => {
    const report = jest.spyOn(console, 'error').mockImplementation();
    const guards = [{ admit: () => wait(50).then(() => ({ settle: failing() })) }];
    await settle(template.invoke(flaky(), { guards, timeout: 5 }));
    expect(report.mock.calls).toEqual([['retrykit: a retry guard failed', expect.any(Error)]]);
  });
});

test.each([
  ['admit', failing()],
  ['confirm', () => ({ confirm: failing(), settle() {} })],
])('a guard whose %s throws ends the run, and is named', (_method, admit) =>
  expect(template.invoke(flaky(), { guards: [{ admit }] })).rejects.toThrow(
    /^A retry guard failed: .*failure 1/,
  ),
);

describe('a drain ends the run at once', () => {
  async function drainedBy(options) {
    const controller = new AbortController();
    const run = template.execute(failing(), { drain: controller.signal, ...options(controller) });
    const { error, at } = await settle(run);
    return [error.reason, at];
  }

  test('from a listener that hears of the wait', async () =>
    expect(
      await drainedBy((drain) => ({ listeners: [{ onBackOff: () => drain.abort() }] })),
    ).toEqual(['drained', 0]));

  test('while a retry waits for a guard', async () => {
    const holding = (drain) => (step) =>
      step === 'retry' ? wait(5).then(() => (drain.abort(), hang())) : { settle() {} };
    expect(await drainedBy((drain) => ({ guards: [{ admit: holding(drain) }] }))).toEqual([
      'drained',
      15,
    ]);
  });
});

test('the back-off is given each latest error', async () => {
  const nextBackOff = jest.fn(() => 1);
  await settle(templateOf({ backOff: { start: () => ({ nextBackOff }) } }).invoke(flaky(1, 2, 3)));
  expect(nextBackOff.mock.calls).toEqual([[1], [2], [3]]);
});

test('timeout may stand beside a policy', async () => {
  const { error } = await settle(
    new RetryTemplate({ policy: template.getRetryPolicy(), timeout: 5 }).execute(failing()),
  );
  expect(error.reason).toBe('timeout');
});

describe('elapsed', () => {
  beforeEach(() => jest.advanceTimersByTime(5000));

  test('counts skipped waits', async () => {
    using _waits = skipDelays();
    const listener = recorder();
    await template.invoke(flaky('busy'), { listeners: [listener] });
    expect(listener.calls.at(-1).state.elapsed).toBe(10);
  });

  test('starts when first asked for, if the run had no listener at its start', async () => {
    const [listener, run] = [recorder(), template.invoke(flaky('busy'), { attemptTimeout: 99 })];
    const remove = addRetryListener(listener);
    await settle(run);
    remove();
    expect(listener.calls.at(-1).state.elapsed).toBe(10);
  });
});

describe('a run does no work that nobody sees:', () => {
  /** An error that notes which of these members are read. */
  function watched(reads) {
    const get = (name) => ({ get: () => void reads.push(name) });
    return Object.defineProperties(
      {},
      { message: get('message'), stack: get('stack'), headers: get('headers') },
    );
  }

  test('it does not read the clock without a time limit or a listener', async () => {
    const now = jest.spyOn(performance, 'now');
    const operation = ({ retryCount }) => retryCount || Promise.reject('busy');
    const run = template.invoke(operation, { signal: new AbortController().signal });
    await jest.runAllTimersAsync();
    expect([await run, now.mock.calls]).toEqual([1, []]);
  });

  test('it does not look into an error that it only passes on', async () => {
    const reads = [];
    await settle(templateOf({ maxRetries: 0 }).invoke(flaky(watched(reads))));
    await settle(template.invoke(flaky(watched(reads)), { signal: abortAfter(5) }));
    expect(reads).toEqual([]);
  });

  test('it formats the stack only of a failure that would keep an earlier one alive', async () => {
    const [first, second] = [[], []];
    await settle(templateOf().invoke(flaky(watched(first), watched(second))));
    expect([first, second]).toEqual([[], ['stack']]);
  });
});

test.each([{}, { attemptTimeout: 50 }])(
  'a context has only its documented members (%j)',
  async (options) => {
    const context = await template.invoke((given) => given, options);
    const inherited = Reflect.ownKeys(Object.getPrototypeOf(context));
    expect([...Reflect.ownKeys(context), ...inherited].sort()).toEqual([
      'constructor',
      'idempotencyKey',
      'lastException',
      'reportCost',
      'reportProgress',
      'retryCount',
      'signal',
      'target',
    ]);
  },
);

test.each([undefined, null])('a permit whose reason is %s is a permit', async (reason) => {
  const permit = { reason, settle: jest.fn() };
  const guards = [{ admit: () => permit }, perKey(() => ({ admit: async () => permit }))];
  expect(await template.invoke(flaky(), { guards })).toBe('ok');
  expect(permit.settle.mock.calls.map(([outcome]) => outcome)).toEqual(['success', 'success']);
});

test('attemptTimeout applies though it is a template’s only option', async () => {
  const run = new RetryTemplate({ maxRetries: 0, attemptTimeout: 10 }).invoke(hang);
  expect(await settle(run)).toMatchObject({ error: { name: 'AttemptTimeoutError' }, at: 10 });
});
