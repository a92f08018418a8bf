import { retry } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { skipDelays } from '@retrykit/core/testing';
import {
  failing,
  flaky,
  hang,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const once = templateOf({ maxRetries: 0 });
/** An operation that runs another as its child. */
const childOf =
  (template, operation, options?) =>
  ({ signal }) =>
    template.invoke(operation, { signal, ...options });

describe('a child starts no wait that would end past', () => {
  test.each([
    ['attemptTimeout', { attemptTimeout: 2500 }],
    ['timeout', { timeout: 2500 }],
  ])('its parent’s or grandparent’s %s, and fails with its real error', async (_limit, options) => {
    for (const wrap of [(child) => child, (child) => childOf(once, child)]) {
      const [operation, start] = [failing(), performance.now()];
      const { error, at } = await settle(
        once.invoke(wrap(childOf(templateOf(), operation)), options),
      );
      expect([error, at - start]).toEqual([operation.errors[2], 2000]);
    }
  });

  test('what is left of its parent’s timeout, on a later attempt', async () => {
    const operation = failing();
    const child = childOf(templateOf({ delay: 300, maxRetries: 9 }), operation);
    const parent = (context) => (context.retryCount === 0 ? flaky('a')() : child(context));
    await settle(templateOf({ timeout: 1700 }).invoke(parent));
    expect(operation.times).toEqual([1000, 1300, 1600]);
  });

  test('the same point when delays are skipped', async () => {
    using waits = skipDelays();
    await settle(once.invoke(childOf(templateOf(), failing()), { attemptTimeout: 2500 }));
    expect(waits.delays).toEqual([1000, 1000]);
  });
});

test('a child that outlives its parent’s success keeps its retries', async () => {
  const operation = failing();
  const slowly = () => wait(10).then(operation);
  const parent = (context) => void childOf(templateOf(), slowly)(context).catch(() => {});
  await settle(once.invoke(parent, { attemptTimeout: 100 }));
  expect(operation.times).toHaveLength(4);
});

test('a child of a stream is free of attemptTimeout after the first item', async () => {
  const items = once.stream(
    async function* (context) {
      yield 'first';
      yield await childOf(templateOf(), flaky('a'))(context);
    },
    { attemptTimeout: 100 },
  );
  await items.next();
  expect((await settle(items.next())).value.value).toBe('ok');
});

describe('under retryNested: false, a failure is final if it comes from a child that', () => {
  const wrapping = (child) => (context) =>
    child(context).catch((cause) => Promise.reject(new Error('wrapped', { cause })));
  const hiding = (child) => (context) => child(context).catch(() => Promise.reject('other'));

  async function attemptsAround(child, options = { retryNested: false }) {
    const parent = jest.fn(child);
    await settle(templateOf().invoke(parent, options));
    return parent.mock.calls.length;
  }

  const refusing = { guards: [{ admit: () => ({ reason: 'circuit-open' }) }] };

  test.each([
    ['ran out of retries', childOf(templateOf(), failing())],
    ['had none', childOf(once, failing())],
    ['was refused by a guard', childOf(templateOf(), failing(), refusing)],
    ['rejected every result', childOf(once, flaky(), { retryIfResult: () => true })],
    [
      'stopped for a child of its own',
      childOf(templateOf(), childOf(once, failing()), { retryNested: false }),
    ],
  ])('%s', async (_end, child) => {
    expect([await attemptsAround(child), await attemptsAround(wrapping(child))]).toEqual([1, 1]);
    expect([await attemptsAround(hiding(child)), await attemptsAround(child, {})]).toEqual([4, 4]);
  });

  test('threw text', async () =>
    expect(await attemptsAround(childOf(once, () => Promise.reject('busy')))).toBe(1));

  test('rethrew in its recover, but not if that gave a result', async () => {
    const shared = new Error('shared');
    const recovering = (recover) => childOf(once, () => Promise.reject(shared), { recover });
    const thenFailing = (context) =>
      recovering(() => 1)(context).then(() => Promise.reject(shared));
    expect(await attemptsAround(recovering((error) => Promise.reject(error)))).toBe(1);
    expect(await attemptsAround(thenFailing)).toBe(4);
  });

  test('gave up, in which case the parent’s recover applies', async () => {
    const options = { retryNested: false, recover: () => 'fallback' };
    expect(await settle(templateOf().invoke(childOf(once, failing()), options))).toEqual({
      value: 'fallback',
      at: 0,
    });
  });

  test('wanted to retry, and not from one whose policy turned the error down', async () => {
    expect(await attemptsAround(childOf(templateOf({ includes: 'EPIPE' }), failing()))).toBe(4);
  });
});

describe('a run that stops for a child', () => {
  const refusal = () => ({ status: 503, headers: { 'x-should-retry': 'false' } });
  const strictly = async (operation) =>
    (await settle(templateOf().execute(operation, { retryNested: false }))).error;

  test('says so', async () =>
    expect(await strictly(childOf(once, failing()))).toMatchObject({
      reason: 'not-retryable',
      explanation: 'An inner run had used up its own retries',
    }));

  test('does so for a server that says not to retry, also through a child that turns it down', async () => {
    const fail = () => Promise.reject(refusal());
    const viaChild = childOf(templateOf({ includes: 'EPIPE' }), fail);
    expect([(await strictly(fail)).retryCount, (await strictly(viaChild)).retryCount]).toEqual([
      0, 0,
    ]);
  });

  test('does not if that was only drained', async () => {
    const drained = childOf(templateOf(), failing(), { drain: AbortSignal.abort() });
    expect((await strictly(drained)).retryCount).toBe(3);
  });

  test('does not for an error object that a run gave up with before', async () => {
    const shared = new Error('shared');
    await settle(templateOf().invoke(() => Promise.reject(shared)));
    const operation = () =>
      templateOf()
        .invoke(failing())
        .catch(() => Promise.reject(shared));
    expect((await strictly(operation)).retryCount).toBe(3);
  });

  test('does so in a scope, also if its attempt has asked for its signal', async () => {
    const operation = async (context) => {
      const child = once.invoke(() => wait(1).then(failing()));
      await Promise.all([child, context.signal]);
    };
    expect((await withRetryScope({}, () => strictly(operation))).retryCount).toBe(0);
  });
});

test('a scope’s timeout reaches through a run that has no limit of its own', async () => {
  const operation = failing();
  const run = () => once.invoke(() => templateOf().invoke(operation));
  await settle(withRetryScope({ timeout: 1500 }, run));
  expect(operation.times).toEqual([0, 1000]);
});

test('the signal of an attempt that has ended links to nothing', async () => {
  const operation = failing();
  async function parent(context) {
    const signal = await childOf(once, (child) => child.signal)(context);
    await templateOf().invoke(operation, { signal });
  }
  await settle(once.invoke(parent, { timeout: 1500 }));
  expect(operation.times).toHaveLength(4);
});

test('an abort passes through thousands of linked runs', async () => {
  const controller = new AbortController();
  const ends = [];
  const nest = (depth, signal) =>
    retry(
      async (context) => {
        await null;
        if (depth === 0) await hang(controller.abort('stop'));
        else await nest(depth - 1, context.signal);
      },
      { signal },
    ).catch((reason) => ends.push(reason));
  await settle(nest(2000, controller.signal));
  expect(ends).toEqual(Array(2001).fill('stop'));
});
