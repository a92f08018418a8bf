import { AsyncLocalStorage } from 'node:async_hooks';
import { ConcurrencyLimiter, InvocationRejectedError } from '@retrykit/core';
import { abortListeners, flaky, hang, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const outcomes = async (calls) =>
  (await settle(Promise.all(calls.map((call) => call.catch((error) => error))))).value;

test('runs up to the limit at once, and the rest in the order they came', async () => {
  const limiter = new ConcurrencyLimiter(' 2 ');
  const starts = [];
  const call = (id) => limiter.execute(() => wait(10, starts.push(`${id}@${performance.now()}`)));
  await outcomes([call('a').then(() => call('late')), ...[...'bcde'].map(call)]);
  await outcomes([...'fgh'].map(call));
  expect(starts.join(' ')).toBe('a@0 b@0 c@10 d@10 e@20 late@20 f@30 g@30 h@40');
});

test('goes on after an operation throws synchronously', async () => {
  const limiter = new ConcurrencyLimiter(1);
  expect(
    await outcomes([flaky('a'), flaky('b'), flaky()].map((op) => limiter.execute(op))),
  ).toEqual(['a', 'b', 'ok']);
});

test.each([[[0]], [[1]], [[2]], [[1, 2]], [[0, 1, 2]]])(
  'goes on after waiters %j abort',
  async (leaving) => {
    const limiter = new ConcurrencyLimiter(1, { maxQueue: 3 });
    const [gone, staying] = [new AbortController(), new AbortController()];
    const first = limiter.execute(() => wait(10));
    const calls = [0, 1, 2].map((i) =>
      limiter.execute(() => i, { signal: (leaving.includes(i) ? gone : staying).signal }),
    );
    gone.abort('stop');
    const results = await outcomes([...calls, limiter.execute(() => 'next'), first]);
    expect(results).toEqual([
      ...[0, 1, 2].map((i) => (leaving.includes(i) ? 'stop' : i)),
      'next',
      undefined,
    ]);
    expect([gone.signal, staying.signal].map(abortListeners)).toEqual([0, 0]);
  },
);

test('starts nothing for a signal that aborts before its turn, or just as it comes', async () => {
  const [limiter, controller, operation] = [
    new ConcurrencyLimiter(1),
    new AbortController(),
    jest.fn(),
  ];
  const { signal } = controller;
  const calls = [limiter.execute(() => 'first'), limiter.execute(operation, { signal })];
  await null;
  controller.abort('stop');
  void limiter.execute(hang);
  calls.push(limiter.execute(operation, { signal }));
  expect(await outcomes(calls)).toEqual(['first', 'stop', 'stop']);
  expect(operation).not.toHaveBeenCalled();
});

test.each([
  [{ policy: ' Reject ' }, 0],
  [{ policy: 'reject', maxQueue: 0 }, 0],
  [{ policy: 'block', maxQueue: '2' }, 2],
])('%j lets %d wait and refuses the next', async (options, waiting) => {
  const limiter = new ConcurrencyLimiter(1, options);
  const results = await outcomes(
    Array.from({ length: waiting + 2 }, () => limiter.execute(() => 'ok')),
  );
  expect(results).toEqual([...Array(waiting + 1).fill('ok'), expect.any(InvocationRejectedError)]);
  expect(String(results.at(-1))).toBe(
    `InvocationRejectedError: The concurrency limit of 1 is reached, with ${waiting} waiting`,
  );
});

test('runs a waiter in its own async context', async () => {
  const [limiter, storage] = [new ConcurrencyLimiter(1), new AsyncLocalStorage()];
  const calls = ['a', 'b'].map((id) =>
    storage.run(id, () => limiter.execute(() => storage.getStore())),
  );
  expect(await outcomes(calls)).toEqual(['a', 'b']);
  storage.disable();
});

test.each([
  [() => new ConcurrencyLimiter(0), 'limit must be a whole number from 1, but got 0'],
  [() => new ConcurrencyLimiter(1.5), 'limit must be'],
  [() => new ConcurrencyLimiter(1, { policy: 'drop' }), 'policy must be "block" or "reject"'],
  [() => new ConcurrencyLimiter(1, { policy: 'reject', maxQueue: 5 }), 'maxQueue must be left out'],
  [() => new ConcurrencyLimiter(1, { queue: 5 }), 'ConcurrencyLimiter has no option "queue"'],
  [() => new ConcurrencyLimiter(1).execute(5), 'operation must be a function'],
  [() => new ConcurrencyLimiter(1).execute(hang, { a: 1 }), 'execute has no option'],
])('refuses %s', (make, message) => expect((async () => make())()).rejects.toThrow(message));

test('as a guard, it names its refusal, and does not refuse a wait', async () => {
  const guards = [new ConcurrencyLimiter(1, { policy: 'reject' })];
  const holder = guards[0].admit('first-attempt');
  expect([guards[0].admit('retry').reason, guards[0].admit('wait').reason]).toEqual([
    'concurrency-limit',
    undefined,
  ]);
  holder.settle('success');
});

test('refuses at once a call that has no time left to wait, and waits with no timer', () => {
  const limiter = new ConcurrencyLimiter(1);
  const holder = limiter.admit('first-attempt');
  expect(limiter.admit('first-attempt', { remainingTime: 0 }).reason).toBe('concurrency-limit');
  void [limiter.admit('first-attempt'), limiter.admit('first-attempt')];
  holder.settle('success');
  expect(jest.getTimerCount()).toBe(0);
});
