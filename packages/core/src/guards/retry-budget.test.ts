import { CircuitBreaker, RetryBudget } from '@retrykit/core';
import { failing, flaky, settle, templateOf, useFakeClock } from '@retrykit/test-support';

useFakeClock();

/** How many retries the budget would allow right now. It takes them. */
function drain(budget) {
  let retries = 0;
  while (retries < 1000 && !('reason' in budget.admit('wait'))) retries++;
  return retries;
}

function earn(budget, firstAttempts) {
  for (let i = 0; i < firstAttempts; i++) budget.admit('first-attempt').settle('success');
}

test('in an outage 1,000 callers make 1.2 calls each plus the floor, and keep their own errors', async () => {
  const template = templateOf({}, { guards: [new RetryBudget()] });
  const operations = Array.from({ length: 1000 }, failing);
  const { value } = await settle(Promise.allSettled(operations.map((op) => template.execute(op))));
  expect(operations.flatMap(({ times }) => times)).toHaveLength(1300);
  value.forEach(({ reason: exception }, i) => {
    expect(exception.reason).toBe('budget');
    expect(exception.cause).toBe(operations[i].errors.at(-1));
  });
});

test('a refused caller fails at once, or recovers', async () => {
  const template = templateOf({}, { guards: [new RetryBudget({ ratio: 0, minPerSecond: 0 })] });
  expect(await settle(template.invoke(flaky('a')))).toEqual({ error: 'a', at: 0 });
  expect(await template.invoke(flaky('a'), { recover: (_, { reason }) => reason })).toBe('budget');
});

test('allows the ratio of first attempts plus the floor', () => {
  const budget = new RetryBudget({ ratio: '0.29', minPerSecond: 0.5, window: '4 s' });
  earn(budget, 100);
  expect(drain(budget)).toBe(31);
  const exact = new RetryBudget({ ratio: 0.29, minPerSecond: 0 });
  earn(exact, 100);
  expect(drain(exact)).toBe(29);
});

test('never forgets a retry before its window ends, nor remembers a first attempt after', () => {
  const budget = new RetryBudget({ ratio: 1, minPerSecond: 0.2 });
  budget.admit('wait');
  earn(budget, 1);
  jest.advanceTimersByTime(50);
  earn(budget, 1);
  expect(drain(budget)).toBe(3);
  jest.advanceTimersByTime(9999);
  expect(drain(budget)).toBe(0);
  jest.advanceTimersByTime(1);
  expect(drain(budget)).toBe(2);

  const idle = new RetryBudget({ ratio: 1, minPerSecond: 0 });
  for (const gap of [50, 50, 9900]) {
    earn(idle, 1);
    jest.advanceTimersByTime(gap);
  }
  expect(drain(idle)).toBe(1);
});

test('takes back a retry that never began, but not one that was aborted in flight', async () => {
  const budget = new RetryBudget({ ratio: 0, minPerSecond: 0.5 });
  const run = (operation, abortAt) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), abortAt);
    return settle(templateOf().execute(operation, { guards: [budget], signal: controller.signal }));
  };
  await run(failing(), 500);
  await run(({ retryCount }) => (retryCount ? new Promise(() => {}) : Promise.reject()), 1500);
  expect(drain(budget)).toBe(4);
  jest.advanceTimersByTime(10_000);
  expect(drain(budget)).toBe(5);
});

test('gives nothing back for a retry that it has already forgotten', () => {
  const budget = new RetryBudget({ ratio: 0, minPerSecond: 0.1 });
  const permit = budget.admit('wait');
  jest.advanceTimersByTime(10_000);
  expect(drain(budget)).toBe(1);
  permit.settle('unused');
  expect(drain(budget)).toBe(0);
});

test.each(['budget first', 'breaker first'])(
  'a breaker’s refusal costs it nothing (%s)',
  async (order) => {
    const budget = new RetryBudget({ ratio: 1, minPerSecond: 0 });
    const guards = [budget, new CircuitBreaker({ minimumCalls: 1 })];
    const template = templateOf(
      {},
      { guards: order === 'budget first' ? guards : guards.reverse() },
    );
    for (let i = 0; i < 3; i++) await settle(template.execute(failing()));
    expect(drain(budget)).toBe(1);
  },
);

test('is charged once when both the template and the call list it', async () => {
  const guards = [new RetryBudget({ ratio: 0, minPerSecond: 0.2 })];
  const operation = failing();
  await settle(templateOf({}, { guards }).execute(operation, { guards }));
  expect(operation.times).toHaveLength(3);
});

test.each([
  [{ ratio: -1 }, 'ratio must be a finite number from 0, but got -1'],
  [{ minPerSecond: Infinity }, 'minPerSecond must be'],
  [{ window: 0 }, 'window must be a duration above 0'],
  [{ percent: 20 }, 'RetryBudget has no option "percent"'],
])('refuses %j', (options, message) => expect(() => new RetryBudget(options)).toThrow(message));

test('settles the permit of a retry without a fault', async () => {
  const report = jest.spyOn(console, 'error');
  await settle(templateOf().invoke(failing(), { guards: [new RetryBudget()] }));
  expect(report).not.toHaveBeenCalled();
});

test('its snapshot gives the retries that remain', () => {
  const budget = new RetryBudget({ ratio: 0.5, minPerSecond: 0.1 });
  for (const step of ['first-attempt', 'first-attempt', 'first-attempt', 'first-attempt', 'wait']) {
    budget.admit(step);
  }
  expect(budget.snapshot()).toEqual({ remaining: 2 });
});

test('counts a retry for a full window after the last of its bucket', () => {
  const budget = new RetryBudget({ minPerSecond: 1, window: '10s' });
  for (const millis of [50, 9990]) {
    budget.admit('wait');
    jest.advanceTimersByTime(millis);
  }
  expect(budget.snapshot().remaining).toBe(8);
});
