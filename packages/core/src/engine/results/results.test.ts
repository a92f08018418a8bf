import { Readable } from 'node:stream';
import {
  abortAfter,
  failing,
  flaky,
  hang,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const disposable = () => ({ [Symbol.dispose]: jest.fn() });

describe('discard', () => {
  test('gets each connection that came after its attempt timed out', async () => {
    const pool = { made: 0, borrowed: new Set() };
    const acquire = () => wait(80).then(() => (pool.borrowed.add(++pool.made), pool.made));
    const discard = (connection) => pool.borrowed.delete(connection);
    await settle(templateOf().execute(acquire, { attemptTimeout: 20, discard }));
    expect([pool.made, pool.borrowed.size]).toEqual([4, 0]);
  });

  test.each([0, 50])('gets a result that came %d ms after an abort', async (lateBy) => {
    const [controller, discard] = [new AbortController(), jest.fn()];
    const operation = () => (controller.abort(), lateBy ? wait(lateBy).then(() => 'r') : 'r');
    await settle(templateOf().execute(operation, { signal: controller.signal, discard }));
    expect(discard.mock.calls).toEqual([['r']]);
  });

  test('gets a result that was rejected as the next attempt starts, but not the last', async () => {
    const log = [];
    const operation = ({ retryCount }) => (log.push(`attempt ${retryCount}`), retryCount);
    const options = { retryIfResult: () => true, discard: (r) => log.push(`discard ${r}`) };
    const { error } = await settle(templateOf({ maxRetries: 1 }).invoke(operation, options));
    expect([log, error.result]).toEqual([['attempt 0', 'discard 0', 'attempt 1'], 1]);
  });

  test.each([
    ['an abort in the wait', () => ({ signal: abortAfter(5) })],
    ['a hook that throws', () => ({ listeners: [{ beforeRetry: failing() }] })],
    ['a test that throws', () => ({ retryIfResult: failing() })],
  ])('gets a result that is lost to %s', async (_loss, more) => {
    const discard = jest.fn();
    await settle(
      templateOf().execute(() => 'r', { retryIfResult: () => true, discard, ...more() }),
    );
    expect(discard.mock.calls).toEqual([['r']]);
  });

  test.each([failing(), async () => failing()()])(
    'may fail, and changes nothing (%#)',
    async (discard) => {
      const report = jest.spyOn(console, 'error').mockImplementation();
      const options = { retryIfResult: (count) => count === 0, discard };
      expect((await settle(templateOf().execute((c) => c.retryCount, options))).value).toBe(1);
      expect(report.mock.calls).toEqual([['retrykit: discard failed', expect.any(Error)]]);
    },
  );

  test('by default closes streams, disposes of nothing, and survives what that does', async () => {
    const cancel = jest.fn(() => Promise.reject(new Error('no')));
    const [node, sync] = [Readable.from([]), disposable()];
    const async = { ...disposable(), [Symbol.asyncDispose]: jest.fn(failing()) };
    const locked = new ReadableStream();
    locked.getReader();
    const [body, web] = [new ReadableStream({ cancel }), new ReadableStream({ cancel })];
    const kept = disposable();
    const results = [new Response(body), web, locked, node, sync, async, null, kept];
    const { value } = await settle(
      templateOf({ maxRetries: 9 }).execute(({ retryCount }) => results[retryCount], {
        retryIfResult: (result) => result !== kept,
      }),
    );
    const calls = [cancel, sync[Symbol.dispose], async[Symbol.asyncDispose], async[Symbol.dispose]];
    expect([...calls, value[Symbol.dispose]].map(({ mock }) => mock.calls.length)).toEqual([
      2, 0, 0, 0, 0,
    ]);
    expect(node.destroyed).toBe(true);
  });
});

describe('idempotencyKey', () => {
  test.each([{}, { attemptTimeout: 5 }])('is one UUID for each run (%j)', async (options) => {
    async function keysOfRun() {
      const [keys, fail] = [new Set(), flaky('a', 'b')];
      await settle(templateOf().execute((c) => (keys.add(c.idempotencyKey), fail()), options));
      return [...keys];
    }
    const [first, second] = [await keysOfRun(), await keysOfRun()];
    expect(first).toEqual([expect.stringMatching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/)]);
    expect(second).not.toEqual(first);
  });

  test('is the same for an attempt that asks only after it has timed out', async () => {
    const contexts = [];
    const operation = (context) => (contexts.push(context) === 1 ? hang() : context.idempotencyKey);
    const { value } = await settle(templateOf().execute(operation, { attemptTimeout: 5 }));
    expect(contexts[0].idempotencyKey).toBe(value);
  });
});
