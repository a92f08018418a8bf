import { CircuitBreaker, ConcurrencyLimiter, perKey, RateLimiter } from '@retrykit/core';
import {
  collect,
  failing,
  flaky,
  hang,
  heapGrowth,
  templateOf,
  useFakeClock,
} from '@retrykit/test-support';

const call = (guard, key, operation = flaky()) =>
  templateOf({ maxRetries: 0 })
    .invoke(operation, { guards: [guard], key })
    .catch(({ name }) => name);
const keysOf = (guard) => guard.entries().map(([key]) => key);

test('keeps one guard for each key, and lists them', async () => {
  const breakers = perKey((name) => new CircuitBreaker({ name: name || 'rest', minimumCalls: 1 }));
  await call(breakers, 1, failing());
  expect([
    await call(breakers, ' 1 '),
    await call(breakers, 2),
    await call(breakers, undefined),
  ]).toEqual(['CircuitOpenError', 'ok', 'ok']);
  const listed = breakers
    .entries()
    .map(([key, breaker]) => `${key} ${breaker.snapshot().name} ${breaker.state}`);
  expect(listed).toEqual(['1 1 open', '2 2 closed', ' rest closed']);
});

test.each([
  ['an open breaker', () => new CircuitBreaker({ minimumCalls: 1 }), failing()],
  ['a limiter in use', () => new ConcurrencyLimiter(1), hang],
  ['a paused limiter', () => new RateLimiter(), flaky({ headers: { 'retry-after': 9 } })],
])('drops idle guards before %s', async (_kind, create, operation) => {
  const guard = perKey(create, { maxKeys: 3 });
  void call(guard, 'kept', operation);
  for (const key of 'abcde') await call(guard, key);
  expect(keysOf(guard)).toEqual(['kept', 'd', 'e']);
});

test('drops no guard that is in use, so its limit holds with more keys than maxKeys', async () => {
  const guard = perKey(() => new ConcurrencyLimiter(1));
  const work = jest.fn(hang);
  for (let round = 0; round < 5; round++) {
    for (let key = 0; key <= 1000; key++) void call(guard, key, work);
  }
  expect([work.mock.calls.length, guard.snapshot()[7]]).toEqual([
    1001,
    { limit: 1, running: 1, waiting: 4 },
  ]);
});

test.each([
  [{}, 1000],
  [{ limit: 10, per: '1h' }, 5100],
])('loses none of 100 pauses among 5,000 keys (%j)', async (options, size) => {
  const guard = perKey(() => new RateLimiter(options));
  for (let key = 0; key < 5100; key++) {
    await call(guard, key, key < 100 ? flaky({ headers: { 'retry-after': 60 } }) : flaky());
  }
  const paused = Object.values(guard.snapshot()).filter(({ pausedFor }) => pausedFor > 0);
  expect([paused.length, guard.size]).toEqual([100, size]);
});

test('drops an open breaker last', async () => {
  const guard = perKey(() => new CircuitBreaker({ minimumCalls: 1 }), { maxKeys: 2 });
  for (const key of 'abc') await call(guard, key, failing());
  expect(keysOf(guard)).toEqual(['b', 'c']);
});

test.each([
  ['refuses', () => ({ reason: 'no' })],
  ['throws', failing()],
  ['rejects', async () => failing()()],
])('a guard that %s is no longer busy', async (_end, admit) => {
  const guard = perKey((key) => (key === 'a' ? { admit } : new ConcurrencyLimiter(1)), {
    maxKeys: 2,
  });
  void call(guard, 'busy', hang);
  for (const key of 'ab') await call(guard, key);
  expect(keysOf(guard)).toEqual(['busy', 'b']);
});

test('a million keys stay within maxKeys', async () => {
  const guard = perKey(() => ({ admit: () => ({ settle() {} }) }));
  const growth = await heapGrowth(() => {
    for (let key = 0; key < 1e6; key++) guard.admit('retry', { key: `${key}` }).settle('success');
  });
  expect([guard.size, growth < 2e6]).toEqual([1000, true]);
});

test('passes on all that a run tells a permit, if the permit listens', async () => {
  const [heard, report] = [[], jest.spyOn(console, 'error')];
  const hearing = (method) => (outcome) => void heard.push([method, outcome].join(' ').trim());
  const methods = ['confirm', 'onFirstItem', 'onInterrupt', 'settle'];
  const permit = Object.fromEntries(methods.map((method) => [method, hearing(method)]));
  const guards = [permit, { settle() {} }].map((given) => perKey(() => ({ admit: () => given })));
  const template = templateOf({ maxRetries: 0 }, { guards });
  await collect(template.stream(() => [1]));
  await template.invoke(hang, { attemptTimeout: 1 }).catch(() => {});
  expect(heard).toEqual([
    'confirm',
    'onFirstItem',
    'settle success',
    'confirm',
    'onInterrupt failure',
  ]);
  expect(report).not.toHaveBeenCalled();
});

test('drops a guard even if none is idle', async () => {
  const guard = perKey(() => new CircuitBreaker(), { maxKeys: 2 });
  for (const key of 'abc') await call(guard, key, failing());
  expect(keysOf(guard)).toEqual(['b', 'c']);
});

test('comes back to maxKeys once its guards are no longer in use', async () => {
  const guard = perKey(() => new ConcurrencyLimiter(1), { maxKeys: 1 });
  await Promise.all([...'ab'].map((key) => call(guard, key)));
  for (const key of 'cd') await call(guard, key);
  expect(keysOf(guard)).toEqual(['d']);
});

test('names what it refuses', () => {
  expect(() => perKey(new CircuitBreaker())).toThrow('argument of perKey must be a function');
  expect(() => perKey(() => {}, { max: 1 })).toThrow('perKey has no option "max"');
});

describe('when it is full', () => {
  const permit = { settle() {} };
  const use = (guards, key) => guards.admit('first-attempt', { key });

  test('drops an idle guard before an older one that is not', () => {
    const guards = perKey((key) => ({ admit: () => permit, isIdle: key !== 'busy' }), {
      maxKeys: 2,
    });
    for (const key of ['busy', 'idle', 'new']) use(guards, key).settle('success');
    expect(keysOf(guards)).toEqual(['busy', 'new']);
  });

  test('keeps a guard until its last user is done', () => {
    const guards = perKey(() => ({ admit: () => permit }), { maxKeys: 1 });
    [use(guards, 'a'), use(guards, 'a')][0].settle('success');
    use(guards, 'b');
    expect(keysOf(guards)).toEqual(['a', 'b']);
  });

  test('keeps an open breaker before a newer one that only remembers a failure', () => {
    const guards = perKey((key) => new CircuitBreaker({ minimumCalls: key === 'open' ? 1 : 9 }), {
      maxKeys: 2,
    });
    for (const key of ['open', 'failed', 'new']) use(guards, key).settle('failure', 'down');
    expect(keysOf(guards)).toEqual(['open', 'new']);
  });

  test('keeps a breaker that was isolated while no call used it', () => {
    const guards = perKey(() => new CircuitBreaker(), { maxKeys: 3 });
    for (const key of 'abcd') use(guards, key).settle('failure', 'down');
    new Map(guards.entries()).get('b').isolate();
    use(guards, 'e');
    expect(keysOf(guards)).toEqual(['b', 'd', 'e']);
  });

  describe('of rate limiters that are limiting calls', () => {
    useFakeClock();

    test('comes back to maxKeys once their limits have ended', () => {
      const guards = perKey(() => new RateLimiter({ limit: 1, per: '1s' }), { maxKeys: 2 });
      const sizeAfter = (keys) => {
        for (const key of keys) use(guards, key).settle('success');
        jest.advanceTimersByTime(1000);
        return guards.size;
      };
      expect(['abcdef', 'g'].map(sizeAfter)).toEqual([6, 2]);
    });
  });
});
