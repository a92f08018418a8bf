import { EventEmitter, once } from 'node:events';
import { AsyncResource } from 'node:async_hooks';
import { outsideRetryScope, remainingTime, withRetryScope } from '@retrykit/core/scope';
import {
  abortAfter,
  abortListeners,
  collect,
  failing,
  flaky,
  hang,
  heapGrowth,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

// Fake timers call back outside any async context, so only `await` carries one here.
useFakeClock();

const template = templateOf();
const attemptsOf = async (start) => {
  const operation = failing();
  await settle((async () => start(operation))());
  return operation.times.length;
};

describe.each([
  ['a call', (operation) => template.invoke(operation)],
  ['a wrapped function', (operation) => template.wrap(operation)()],
  ['a stream', (operation) => collect(template.stream(() => [operation()]))],
])('%s obeys a scope’s', (_kind, start) => {
  const inScope = (options, operation) =>
    settle(withRetryScope(options, () => wait(400).then(() => start(operation))));

  test('timeout, from the start of the scope', async () => {
    const operation = failing();
    expect(await inScope({ timeout: '2.2s' }, operation)).toEqual({
      error: operation.errors[1],
      at: 1400,
    });
  });

  test('signal, and leaves nothing on it', async () => {
    const signal = abortAfter(900);
    expect([await inScope({ signal }, failing()), abortListeners(signal)]).toEqual([
      { error: 'stop', at: 900 },
      0,
    ]);
  });

  test('drain and listeners', async () => {
    const listener = recorder();
    expect(await inScope({ drain: abortAfter(900), listeners: [listener] }, flaky('a'))).toEqual({
      error: 'a',
      at: 900,
    });
    expect(listener.calls.at(-1).rest[0].reason).toBe('drained');
  });
});

test('a synchronous run obeys a scope, which gives its result as it is', () => {
  const operation = failing();
  const run = () => template.invokeSync(operation, { recover: () => 'recovered' });
  expect([withRetryScope({ timeout: 5 }, run), operation.times]).toEqual(['recovered', [0]]);
});

test('runs link by themselves, and their own retryNested wins', async () => {
  const layered = (options) => (operation) =>
    withRetryScope({ retryNested: false }, () =>
      template.invoke(async () => {
        await wait(1);
        await template.invoke(operation);
      }, options),
    );
  expect(await attemptsOf(layered({}))).toBe(4);
  expect(await attemptsOf(layered({ retryNested: true }))).toBe(16);
  expect(await attemptsOf(layered({ attemptTimeout: 1500 }))).toBe(2);
});

test('a server’s x-should-retry: false counts as an inner run that ran out of retries', async () => {
  const error = { response: { status: 500, headers: { 'x-should-retry': 'false' } } };
  const run = (options) => settle(withRetryScope(options, () => template.invoke(flaky(error))));
  expect([await run({ retryNested: false }), await run({})]).toMatchObject([
    { error },
    { value: 'ok' },
  ]);
});

test('scopes nest: all limits and listeners hold, and the inner retryNested', async () => {
  const [outer, inner] = [recorder(), recorder()];
  const nested = (first, second, start = (operation) => template.invoke(operation)) =>
    attemptsOf((operation) =>
      withRetryScope(first, () => withRetryScope(second, () => start(operation))),
    );
  expect(
    await nested({ timeout: 1500, listeners: [outer] }, { timeout: '1h', listeners: [inner] }),
  ).toBe(2);
  expect([outer.events, outer.events.length]).toEqual([inner.events, 6]);
  expect(await nested({ timeout: '1h' }, { timeout: 1500 })).toBe(2);
  expect(await nested({ signal: AbortSignal.abort() }, {})).toBe(0);
  const twice = (operation) => template.invoke(() => template.invoke(operation));
  expect(await nested({ retryNested: false }, { retryNested: true }, twice)).toBe(16);
});

test('1,000 scopes at once never see each other’s limits', async () => {
  const quick = templateOf({ delay: 10, maxRetries: 99 });
  const attempts = Array.from({ length: 1000 }, (_, index) => {
    const operation = failing();
    const run = () => wait(index % 3).then(() => quick.invoke(operation));
    return withRetryScope({ timeout: 10 * (index % 7) + 5 }, run).catch(
      () => operation.times.length,
    );
  });
  expect((await settle(Promise.all(attempts))).value).toEqual(
    attempts.map((_, index) => (index % 7) + 1),
  );
});

describe('a scope that has ended passes nothing on', () => {
  const limits = () => ({ timeout: 5, signal: abortAfter(50), drain: abortAfter(50) });

  test('to work that it left running', async () => {
    const inBackground = (operation) =>
      withRetryScope(
        limits(),
        async () => void template.invoke(() => wait(10).then(operation)).catch(() => {}),
      );
    expect(await attemptsOf(inBackground)).toBe(4);
  });

  test.each([async () => {}, () => wait(60).then(failing())])(
    'through a pooled connection (%#)',
    async (rest) => {
      let onConnection;
      const connect = () => ((onConnection = AsyncResource.bind((callback) => callback())), rest());
      await settle(
        withRetryScope(limits(), () =>
          templateOf({ maxRetries: 0 }).invoke(connect, { attemptTimeout: 99 }),
        ),
      );
      expect(await attemptsOf((operation) => onConnection(() => template.invoke(operation)))).toBe(
        4,
      );
    },
  );

  test('to a run that the scope around it still limits', async () => {
    const start = (operation) =>
      withRetryScope({ timeout: 1500 }, async () => {
        const [run] = await withRetryScope({ timeout: 5 }, async () => [
          wait(10).then(() => template.invoke(operation)),
        ]);
        await run;
      });
    expect(await attemptsOf(start)).toBe(2);
  });
});

test('work that ignored its timeout starts runs with no retries, unless outside the scope', async () => {
  const late = (cleanUp) => (operation) =>
    withRetryScope({}, () =>
      templateOf({ maxRetries: 0 }).invoke(() => wait(20).then(() => cleanUp(operation)), {
        attemptTimeout: 10,
      }),
    );
  expect(await attemptsOf(late((operation) => template.invoke(operation)))).toBe(1);
  expect(
    await attemptsOf(late((operation) => outsideRetryScope(() => template.invoke(operation)))),
  ).toBe(4);
});

test('clean-up outside the scope keeps its retries after an abort', async () => {
  const start = (operation) =>
    withRetryScope({ signal: abortAfter(5), timeout: 5 }, () =>
      template.invoke(hang).finally(() => outsideRetryScope(() => template.invoke(operation))),
    );
  expect(await attemptsOf(start)).toBe(4);
});

test('a lazy thenable starts inside the scope', async () => {
  const lazy = (operation) => ({
    then: (...handlers) => template.invoke(operation).then(...handlers),
  });
  expect(
    await attemptsOf((operation) => withRetryScope({ timeout: 5 }, () => lazy(operation))),
  ).toBe(1);
});

test('attempts that each start the next leave no chain behind', async () => {
  const progress = new EventEmitter();
  const poll = (left) =>
    template.invoke(async () => {
      await null;
      if (left > 0) void poll(left - 1);
      else await new Promise((resolve) => progress.emit('last', resolve));
    });
  let finish;
  const scope = () => (
    poll(50_000),
    once(progress, 'last').then(([resolve]) => (finish = resolve))
  );
  const growth = await heapGrowth(() => withRetryScope({}, scope));
  finish();
  expect(growth).toBeLessThan(2e6);
});

test('refuses bad arguments', () => {
  expect(() => withRetryScope({ attemptTimeout: 5 }, hang)).toThrow('withRetryScope has no option');
  expect(() => withRetryScope({}, hang())).toThrow('The work of a scope must be a function');
  expect(() => outsideRetryScope(hang())).toThrow('The work outside a scope must be a function');
});

test('a scope of synchronous work ends as that returns or throws', () => {
  const { signal } = new AbortController();
  withRetryScope({ signal }, () => 1);
  expect(() => withRetryScope({ signal }, failing())).toThrow('failure 1');
  expect(abortListeners(signal)).toBe(0);
});

test('runs nested 3,000 deep take work in proportion to their depth', async () => {
  // Every walk through the links collects them in a set.
  async function linksVisited(depth) {
    let count = 0;
    const { add } = Set.prototype;
    Set.prototype.add = function (value) {
      count++;
      return add.call(this, value);
    };
    const once = templateOf({ maxRetries: 0, timeout: '1h' });
    const nest = (left) =>
      once.invoke(async () => (await null, left ? nest(left - 1) : failing()()));
    const { error } = await settle(withRetryScope({ timeout: '2h' }, () => nest(depth)));
    Set.prototype.add = add;
    expect(error.message).toBe('failure 1');
    return count;
  }
  expect((await linksVisited(3000)) / (await linksVisited(300))).toBeLessThan(11);
});

test('work that outlives an aborted attempt keeps its retries, since others may share it', async () => {
  const start = (operation) =>
    withRetryScope({}, () =>
      template.invoke(() => wait(20).then(() => template.invoke(operation)), {
        signal: abortAfter(10),
      }),
    );
  expect(await attemptsOf(start)).toBe(4);
});

test('remainingTime() gives what is left of the earliest limit around its caller', async () => {
  const later = () => wait(100).then(remainingTime);
  const inRun = (options) => () => template.invoke(later, options);
  const left = await settle(
    Promise.all([
      later(),
      withRetryScope({}, later),
      withRetryScope({ timeout: 50 }, later),
      withRetryScope({ timeout: 500 }, () => withRetryScope({ timeout: 900 }, later)),
      withRetryScope({ timeout: 500 }, inRun({ attemptTimeout: 300 })),
      withRetryScope({ timeout: 500 }, () => outsideRetryScope(later)),
    ]),
  );
  expect(left.value).toEqual([Infinity, Infinity, 0, 400, 200, Infinity]);
});
