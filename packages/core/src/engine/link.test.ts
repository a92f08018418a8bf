import { skipDelays } from '@retrykit/core/testing';
import { failing, flaky, settle, templateOf, useFakeClock, wait } from '@retrykit/test-support';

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

describe('under retryNested: false, an attempt is final if its child', () => {
  const hidingTheError = (child) => (context) =>
    child(context).catch(() => Promise.reject('other'));

  async function attemptsAround(child, options = { retryNested: false }) {
    const parent = jest.fn(hidingTheError(child));
    await settle(templateOf().invoke(parent, options));
    return parent.mock.calls.length;
  }

  const refusing = { guards: [{ admit: () => ({ reason: 'circuit-open' }) }] };

  test.each([
    ['ran out of retries', childOf(templateOf(), failing())],
    ['had none', childOf(once, failing())],
    ['was refused by a guard', childOf(templateOf(), failing(), refusing)],
    ['turned down every result', childOf(once, flaky(), { retryIfResult: () => true })],
    [
      'stopped for a child of its own',
      childOf(templateOf(), childOf(once, failing()), { retryNested: false }),
    ],
  ])('%s', async (_end, child) => {
    expect([await attemptsAround(child), await attemptsAround(child, {})]).toEqual([1, 4]);
  });

  test('and the parent’s recover applies', async () => {
    const options = { retryNested: false, recover: () => 'fallback' };
    expect(await settle(templateOf().invoke(childOf(once, failing()), options))).toEqual({
      value: 'fallback',
      at: 0,
    });
  });

  test('but not if the child’s policy turned the error down', async () => {
    expect(await attemptsAround(childOf(templateOf({ includes: 'EPIPE' }), failing()))).toBe(4);
  });
});
