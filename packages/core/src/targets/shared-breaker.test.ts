// A breaker that several targets share judges them as one service.

import {
  CircuitBreaker,
  onTransientErrors,
  perKey,
  perTarget,
  RetryTemplate,
} from '@retrykit/core';
import { hang, settle, useFakeClock, wait } from '@retrykit/test-support';

useFakeClock();

const answer = (status) => () => wait(20).then(() => status === 200 || Promise.reject({ status }));

/** Starts twelve calls at once, and then twenty a second for five seconds. */
async function countServed(options, request) {
  const defaults = { ...onTransientErrors, attemptTimeout: 100, targets: ['a', 'b'] };
  const template = new RetryTemplate({ ...defaults, ...options });
  const call = (_, at) => wait(Math.max(at - 11, 0) * 50).then(() => template.invoke(request));
  const { value } = await settle(Promise.allSettled(Array.from({ length: 112 }, call)));
  return value.filter(({ status }) => status === 'fulfilled').length;
}

const failingAtA = (fault) => (context) => (context.target === 'a' ? fault : answer(200))();

test.each([
  ['fails', answer(503)],
  ['hangs', hang],
  ['asks for a wait', () => wait(20).then(() => Promise.reject({ status: 429, retryAfter: 1000 }))],
])('a shared breaker loses no call while the first target %s', async (_name, fault) =>
  expect(await countServed({ guards: [new CircuitBreaker()] }, failingAtA(fault))).toBe(112),
);

test('a tenant’s breaker loses no call while the first target fails', async () => {
  const options = { key: 'tenant', guards: [perKey(() => new CircuitBreaker())] };
  expect(await countServed(options, failingAtA(answer(503)))).toBe(112);
});

test('calls that cannot move lose no more with a shared breaker than without', async () => {
  const count = (guards) => countServed({ maxRetries: 0, guards }, failingAtA(answer(503)));
  expect(await count([new CircuitBreaker()])).toBe(await count([]));
});

test.each([
  ['all targets fail', {}, () => 503],
  [
    'most attempts fail, and no call may move',
    { maxRetries: 0 },
    (count) => (count % 3 ? 503 : 200),
  ],
  [
    'most fail with an error that is not retried',
    { excludes: [503] },
    (count) => (count % 3 ? 503 : 200),
  ],
  [
    'each target that is up fails most calls',
    { maxRetries: 1 },
    (count) => (count % 20 ? 503 : 200),
  ],
])('a shared breaker opens if %s', async (_name, options, statusOf) => {
  const onStateChange = jest.fn();
  let count = 0;
  const guards = [new CircuitBreaker({ onStateChange })];
  await countServed({ ...options, guards }, () => answer(statusOf(count++))());
  expect(onStateChange).toHaveBeenCalledWith('open', 'closed');
});

test.each([perTarget, perKey])('under %p, the failing target’s own breaker opens', async (each) => {
  const opened = new Set();
  const guard = each((name) => new CircuitBreaker({ onStateChange: () => opened.add(name) }));
  expect(await countServed({ guards: [guard] }, failingAtA(answer(503)))).toBe(112);
  expect([...opened]).toEqual(['a']);
});
