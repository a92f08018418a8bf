import { CircuitBreaker, ConcurrencyLimiter, RetryBudget, RetryException } from '@retrykit/core';
import {
  abortAfter,
  failing,
  flaky,
  hang,
  wait,
  heapGrowth,
  settle,
  templateOf,
  useFakeClock,
} from '@retrykit/test-support';

useFakeClock();

function witness() {
  const log = [];
  const admit = (step) => ({
    settle: (...outcome) => log.push([step, ...outcome].join(' ').trim()),
  });
  return { log, admit };
}

test('a guard of one’s own is asked before each step, and hears each outcome once', async () => {
  const guard = witness();
  await settle(templateOf().execute(flaky('a'), { guards: [guard] }));
  expect(guard.log).toEqual(['first-attempt failure a', 'wait success', 'retry success']);
});

test.each([
  ['beforeRetry', { listeners: [{ beforeRetry: failing() }] }, flaky('a'), 'wait unused'],
  ['retryIfResult', { retryIfResult: failing() }, flaky(), 'first-attempt abandoned'],
  ['a sync operation', {}, async () => {}, 'first-attempt abandoned'],
])('a fault in %s is no failure to a guard', (_part, options, operation, heard) => {
  const guard = witness();
  expect(() =>
    templateOf({ delay: 0 }).invokeSync(operation, { ...options, guards: [guard] }),
  ).toThrow();
  expect(guard.log.at(-1)).toBe(heard);
});

test.each([flaky(), flaky('a')])('an attempt that meets an abort is abandoned (%#)', (work) => {
  const [guard, controller] = [witness(), new AbortController()];
  const options = { guards: [guard], signal: controller.signal };
  expect(() => templateOf().invokeSync(() => (controller.abort(), work()), options)).toThrow();
  expect(guard.log).toEqual(['first-attempt abandoned']);
});

test('a guard that aborts the run as it admits it starts nothing', async () => {
  const [guard, controller, operation] = [witness(), new AbortController(), jest.fn()];
  const guards = [{ admit: (step) => (controller.abort('stop'), guard.admit(step)) }];
  const { error } = await settle(
    templateOf().execute(operation, { guards, signal: controller.signal }),
  );
  expect([error, operation.mock.calls, guard.log]).toEqual(['stop', [], ['first-attempt unused']]);
});

test('a refusal’s error stands in only for a run with no failure of its own', async () => {
  const refusing = (when, refusal) => ({
    guards: [{ admit: (step) => (step === when ? refusal : { settle() {} }) }],
  });
  const errorOf = async (options) =>
    (await settle(templateOf().invoke(flaky('own'), options))).error;
  expect(await errorOf(refusing('first-attempt', { reason: 'budget', error: 'no' }))).toBe('no');
  expect(await errorOf(refusing('retry', { reason: 'budget', error: 'no' }))).toBe('own');
  expect(await errorOf(refusing('first-attempt', { reason: 'budget' }))).toBeInstanceOf(
    RetryException,
  );
});

test('a guard that breaks is named, and costs the others nothing', async () => {
  const report = jest.spyOn(console, 'error').mockImplementation();
  const guard = witness();
  const broken = { admit: (step) => (step === 'wait' ? Promise.resolve() : { settle: failing() }) };
  const { error } = await settle(templateOf().invoke(flaky('own'), { guards: [guard, broken] }));
  expect(error).toMatchObject({
    message: expect.stringMatching(/^A retry guard failed/),
    cause: 'own',
  });
  expect(guard.log).toEqual(['first-attempt failure own', 'wait unused']);
  expect(report.mock.calls).toEqual([['retrykit: a retry guard failed', expect.any(Error)]]);
});

test.each([0.001, 100])('guards hold constant memory at one call per %d ms', async (gap) => {
  let now = 0;
  performance.now = () => now;
  const guards = [new RetryBudget(), new CircuitBreaker()];
  const growth = await heapGrowth(() => {
    for (let i = 0; i < 100_000; i++, now += gap) {
      for (const guard of guards) guard.admit('first-attempt').settle('success');
    }
  });
  expect(growth).toBeLessThan(500_000);
  expect(guards[1].state).toBe('closed');
});

describe('a guard that waits', () => {
  function slow(millis, slowStep = 'first-attempt') {
    const guard = witness();
    const admit = (step, info) => {
      if (step !== slowStep) return guard.admit(step);
      guard.info = { key: info.key, remainingTime: info.remainingTime, signal: info.signal };
      return wait(millis).then(() => guard.admit(step));
    };
    return { guard, guards: [{ admit }] };
  }

  test('is told about the run, and uses none of attemptTimeout', async () => {
    const { guard, guards } = slow(500);
    const options = { guards, key: 7, timeout: 900, attemptTimeout: 100 };
    expect(await settle(templateOf().invoke(() => wait(50), options))).toEqual({ at: 550 });
    expect(guard.info).toMatchObject({ key: '7', remainingTime: 900, signal: { aborted: false } });
  });

  test.each([
    ['an abort', 'first-attempt', () => ({ signal: abortAfter(100) }), { error: 'stop', at: 100 }],
    [
      'the timeout',
      'first-attempt',
      () => ({ timeout: 100 }),
      { error: { reason: 'timeout' }, at: 100 },
    ],
    ['a drain', 'retry', () => ({ drain: abortAfter(1100) }), { error: 'own', at: 1100 }],
    ['a drain', 'wait', () => ({ drain: abortAfter(100) }), { error: 'own', at: 100 }],
  ])('is left at %s before the %s, and gets its permit back', async (_end, step, more, outcome) => {
    const { guard, guards } = slow(500, step);
    expect(await settle(templateOf().invoke(flaky('own'), { guards, ...more() }))).toMatchObject(
      outcome,
    );
    expect([guard.info.signal.aborted, guard.log.at(-1)]).toEqual([true, `${step} unused`]);
  });

  test('still lets a drained run make its first attempt', async () => {
    const options = { guards: slow(500).guards, drain: abortAfter(100) };
    expect(await settle(templateOf().invoke(flaky(), options))).toEqual({ value: 'ok', at: 500 });
  });

  test('may refuse later, for a reason of its own', async () => {
    const guards = [{ admit: async () => ({ reason: 'no\nquota' }) }];
    const { error } = await settle(templateOf().execute(hang, { guards }));
    expect([error.reason, error.message]).toEqual([
      'no\nquota',
      'hang gave up (no\\nquota) after 0 attempts',
    ]);
  });

  test('is refused by the sync methods, and loses no slot', async () => {
    const limiter = new ConcurrencyLimiter(1);
    const call = () => templateOf().invokeSync(flaky(), { guards: [limiter] });
    const holder = limiter.execute(() => wait(10));
    expect(call).toThrow('cannot honour a guard that waits');
    await settle(holder);
    expect(call()).toBe('ok');
  });

  test('starts no attempt if a breaker has opened meanwhile', async () => {
    const [breaker, operation] = [new CircuitBreaker({ minimumCalls: 1 }), jest.fn()];
    const run = templateOf().execute(operation, { guards: [breaker, ...slow(500).guards] });
    await breaker.execute(failing()).catch(() => {});
    expect([(await settle(run)).error.reason, operation.mock.calls]).toEqual(['circuit-open', []]);
  });
});

test('work that ignores its timeout keeps its permit, but counts in a breaker at once', async () => {
  const [guard, breaker] = [witness(), new CircuitBreaker({ minimumCalls: 1 })];
  const options = { guards: [guard, breaker], attemptTimeout: 10 };
  const run = templateOf({ maxRetries: 0 }).invoke(() => wait(100), options);
  expect((await settle(run.catch(() => [breaker.state, [...guard.log]]))).value).toEqual([
    'open',
    [],
  ]);
  expect(guard.log).toEqual([expect.stringMatching(/^first-attempt failure AttemptTimeoutError/)]);
});
