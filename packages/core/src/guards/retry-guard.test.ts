import { CircuitBreaker, RetryBudget, RetryException } from '@retrykit/core';
import { failing, flaky, heapGrowth, settle, templateOf, useFakeClock } from '../../test/support';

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
