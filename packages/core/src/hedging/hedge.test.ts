import {
  CircuitBreaker,
  ConcurrencyLimiter,
  Hedge,
  loggingListener,
  perKey,
  retry,
  RetryBudget,
  retryBatch,
  retryOperator,
  RetryTemplate,
} from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import {
  abortAfter,
  hang,
  recorder,
  settle,
  useFakeClock,
  ValidationError,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const hinted = Object.assign(new Error(), { status: 429, headers: { 'retry-after': '2' } });
const after10 = () => new Hedge({ after: 10 });

/** An operation whose calls each take a time, and then give a value or throw an error. */
function taking(...plays) {
  const operation = async (context) => {
    const [millis, outcome] = plays[operation.contexts.push(context) - 1];
    await wait(millis);
    if (outcome instanceof Error) throw outcome;
    return outcome;
  };
  operation.contexts = [];
  return operation;
}

test('the first success wins, and only the loser is aborted and discarded', async () => {
  const [operation, discard] = [taking([100, 'slow'], [5, 'fast']), jest.fn()];
  const run = retry(operation, { hedge: after10(), maxRetries: 0, targets: ['a', 'b'], discard });
  expect(await settle(run)).toEqual({ value: 'fast', at: 15 });
  const [first, second] = operation.contexts;
  expect([first.signal.aborted, second.signal.aborted, discard.mock.calls]).toEqual([
    true,
    false,
    [['slow']],
  ]);
  expect([second.target, second.retryCount, second.idempotencyKey]).toEqual([
    'b',
    0,
    first.idempotencyKey,
  ]);
});

test('a result that both attempts share is not discarded', async () => {
  const [shared, discard] = [wait(50).then(() => ({})), jest.fn()];
  await settle(retry(() => shared, { hedge: after10(), discard }));
  expect(discard).not.toHaveBeenCalled();
});

test('a failure waits for the other attempt', async () => {
  const operation = taking([100, 'slow'], [5, new Error()]);
  expect(await settle(retry(operation, { hedge: after10() }))).toEqual({ value: 'slow', at: 100 });
});

test('a rejected result waits too, and is judged once', async () => {
  const [retryIfResult, discard] = [jest.fn((result) => result === 'bad'), jest.fn()];
  const run = retry(taking([100, 'good'], [5, 'bad']), {
    hedge: after10(),
    retryIfResult,
    discard,
  });
  expect([(await settle(run)).value, retryIfResult.mock.calls, discard.mock.calls]).toEqual([
    'good',
    [['bad'], ['good']],
    [['bad']],
  ]);
});

test('a failure that the policy does not retry ends the run, unless it is the hedge’s', async () => {
  const error = new ValidationError();
  const run = (operation) =>
    settle(retry(operation, { hedge: after10(), excludes: [ValidationError] }));
  expect(await run(taking([100, 'slow'], [5, error]))).toEqual({ value: 'slow', at: 100 });
  const operation = taking([15, error], [100, 'slow']);
  expect(await run(operation)).toMatchObject({ error });
  expect(operation.contexts[1].signal.aborted).toBe(true);
});

test.each([5, 50])(
  'if a hedge fails after %d ms, the first attempt’s error decides',
  async (millis) => {
    const [first, listener] = [new Error('first'), recorder()];
    const options = { hedge: after10(), excludes: [ValidationError], listeners: [listener] };
    const plays = [
      [20, first],
      [millis, new ValidationError()],
    ];
    expect((await settle(retry(taking(...plays, [1, 'ok']), options))).value).toBe('ok');
    const once = { ...options, maxRetries: 0, targets: ['a', 'b'] };
    expect((await settle(retry(taking(...plays), once))).error).toBe(first);
    expect(listener.calls.at(-1).state.target).toBe('a');
  },
);

test('two failures are both kept, and use one attempt', async () => {
  const errors = [new Error('1'), new Error('2'), new Error('3')];
  const operation = taking([20, errors[0]], [20, errors[1]], [1, errors[2]]);
  const { error } = await settle(
    new RetryTemplate({ hedge: after10(), maxRetries: 1 }).execute(operation),
  );
  expect([error.exceptions, error.retryCount]).toEqual([[errors[1], errors[0], errors[2]], 1]);
});

test('the hint of the attempt that failed first is obeyed', async () => {
  const operation = taking([20, hinted], [30, new Error()], [0, 'ok']);
  const run = retry(operation, { hedge: after10(), delay: 5, respectRetryAfter: true });
  expect((await settle(run)).at).toBeCloseTo(2020, -1);
});

test('the hint of a hedge that failed first is obeyed', async () => {
  const operation = taking([50, new Error()], [10, hinted], [0, 'ok']);
  const run = retry(operation, { hedge: after10(), delay: 5, respectRetryAfter: true });
  expect((await settle(run)).at).toBeCloseTo(2020, -1);
});

test('an inner run that gave up in the attempt that failed first stops the run', async () => {
  const inner = ({ signal }) => retry(() => Promise.reject(new Error()), { signal, delay: 5 });
  const operation = jest.fn(taking([30, new Error()])).mockImplementationOnce(inner);
  await settle(retry(operation, { hedge: after10(), retryNested: false }));
  expect(operation).toHaveBeenCalledTimes(2);
});

test('an abort ends both attempts', async () => {
  const operation = taking([100], [100]);
  expect(await settle(retry(operation, { hedge: after10(), signal: abortAfter(30) }))).toEqual({
    error: 'stop',
    at: 30,
  });
  expect(operation.contexts.map(({ signal }) => signal.reason)).toEqual(['stop', 'stop']);
});

test('each attempt has its own attemptTimeout', async () => {
  const run = retry(taking([100], [45, 'ok']), { hedge: after10(), attemptTimeout: 50 });
  expect(await settle(run)).toEqual({ value: 'ok', at: 55 });
});

test('listeners hear of it', async () => {
  const logger = { warn: jest.fn(), error: jest.fn() };
  await settle(
    retry(taking([100], [5]), {
      hedge: after10(),
      name: 'ask',
      targets: ['a', 'b'],
      listeners: [loggingListener(logger)],
    }),
  );
  expect(logger.warn.mock.calls).toEqual([['ask is slow on attempt 1, hedging at b']]);
});

test('a breaker counts the winner alone', async () => {
  const breaker = new CircuitBreaker();
  await settle(retry(taking([100, new Error()], [5]), { hedge: after10(), guards: [breaker] }));
  expect(breaker.snapshot()).toMatchObject({ calls: 1, failures: 0 });
});

test('guards are asked as for a retry, and hear that the loser was abandoned', async () => {
  const heard = [];
  const guard = { admit: (step) => ({ settle: (outcome) => heard.push(`${step} ${outcome}`) }) };
  const operation = taking([100], [5]);
  await settle(retry(operation, { hedge: after10(), guards: [guard] }));
  expect(heard).toEqual(['wait success', 'retry success', 'first-attempt abandoned']);
  expect(String(operation.contexts[0].signal.reason)).toMatch(/^AbortError: Another attempt/);
});

test('a hedge that a later guard refuses costs no retry budget', async () => {
  const budget = new RetryBudget({ ratio: 0, minPerSecond: 1 });
  await settle(
    retry(taking([100]), { hedge: after10(), guards: [budget, new ConcurrencyLimiter(1)] }),
  );
  expect(budget.snapshot().remaining).toBe(10);
});

test.each([
  ['the only target', ['a'], [[100], [5]], 'a a'],
  ['the same target if the other has sent a hint', ['a', 'b'], [[1, hinted], [100], [5]], 'a b b'],
  [
    'a tried target, once its back-off has passed',
    ['a', 'b'],
    [[1, new Error()], [1, new Error()], [100], [5]],
    'a b a b',
  ],
])('a hedge goes to %s', async (_case, targets, plays, called) => {
  const operation = taking(...plays);
  await settle(retry(operation, { hedge: after10(), targets, respectRetryAfter: true }));
  expect(operation.contexts.map(({ target }) => target).join(' ')).toBe(called);
});

describe('an unkeyed request', () => {
  async function countPosts(work) {
    const fetch = jest.fn(async () => new Response());
    const post = ({ signal }) =>
      createRetryingFetch({ fetch })('http://a.test/', { method: 'POST', signal });
    let calls = 0;
    await settle(retry((context) => work(calls++, () => post(context)), { hedge: after10() }));
    return [calls, fetch.mock.calls.length];
  }

  test('that has succeeded rules out a hedge', async () => {
    expect(await countPosts((_call, post) => post().then(() => wait(100)))).toEqual([1, 1]);
  });

  test('is refused to an attempt that has failed, while the other runs', async () => {
    const work = (call, post) => {
      if (call === 0) return wait(100).then(post);
      wait(5)
        .then(post)
        .catch(() => {});
      throw new Error();
    };
    expect(await countPosts(work)).toEqual([2, 1]);
  });

  test('may follow the winner’s result', async () => {
    expect(await countPosts((_call, post) => void wait(5).then(post))).toEqual([1, 1]);
  });
});

test('a hedge skips a target that is busy', async () => {
  const guards = [perKey(() => new ConcurrencyLimiter(1))];
  void retry(hang, { targets: ['b'], guards });
  const operation = taking([100], [5]);
  await settle(retry(operation, { hedge: after10(), targets: ['a', 'b', 'c'], guards }));
  expect(operation.contexts.map(({ target }) => target)).toEqual(['a', 'c']);
});

test.each([
  ['a guard that would wait', () => ({ guards: [new ConcurrencyLimiter(1)] })],
  ['a spent retry budget', () => ({ guards: [new RetryBudget({ ratio: 0, minPerSecond: 0 })] })],
  ['a drain', () => ({ drain: abortAfter(5) })],
  ['a timeout that has passed', () => ({ timeout: 5 })],
  ['maxExtraLoad 0', () => ({ hedge: new Hedge({ after: 10, maxExtraLoad: '0' }) })],
  ['hedge: false', () => ({ hedge: false })],
])('there is no hedge under %s', async (_case, options) => {
  const run = new RetryTemplate({ hedge: after10() }).invoke(
    taking([100, 'first'], [1, 'hedge']),
    options(),
  );
  expect(await settle(run)).toEqual({ value: 'first', at: 100 });
});

describe('a wrapped function', () => {
  const wrap = (fn) => new RetryTemplate({ hedge: after10() }).wrap(fn);

  test('is not hedged if it is given an iterator', async () => {
    const fn = jest.fn(() => wait(100));
    await settle(wrap(fn)({ rows: [1].values() }));
    expect(fn).toHaveBeenCalledTimes(1);
  });

  test.each([
    [false, 1],
    [true, 2],
  ])(
    'with an unread stream and reuseArguments %s is called %d times',
    async (reuseArguments, calls) => {
      const fn = jest.fn(() => wait(100));
      await settle(
        new RetryTemplate({ hedge: after10() }).wrap(fn, { reuseArguments })(new ReadableStream()),
      );
      expect(fn).toHaveBeenCalledTimes(calls);
    },
  );

  test('gets a signal that is aborted if it loses', async () => {
    const fn = jest.fn((_signal) => wait(100));
    await settle(wrap(fn)(new AbortController().signal));
    expect(fn.mock.calls.map(([signal]) => signal.aborted)).toEqual([false, true]);
  });
});

describe('by default', () => {
  async function hedgesAmong(hedge, times) {
    const onHedge = jest.fn();
    for (const millis of times) {
      await settle(retry(taking([millis], [1]), { hedge, listeners: [{ onHedge }] }));
    }
    return onHedge.mock.calls.length;
  }

  test('nothing is hedged before 20 attempts are known, or if all take the same time', async () => {
    expect(await hedgesAmong(new Hedge(), [...Array(18).fill(10), 500])).toBe(0);
    expect(await hedgesAmong(new Hedge(), Array(100).fill(10))).toBe(0);
  });

  async function delayAfter(hedge, plays) {
    await settle(
      Promise.allSettled(plays.map((play) => retry(taking(play), { hedge, maxRetries: 0 }))),
    );
    return hedge.snapshot().after;
  }

  test('the delay is the 95th percentile of the last 1,000 attempts, in any order', async () => {
    const hedge = new Hedge({ maxExtraLoad: 0 });
    expect(await delayAfter(hedge, Array(19).fill([500]))).toBeUndefined();
    expect(await delayAfter(hedge, [[500]])).toBe(501);
    for (let millis = 100; millis > 0; millis--) await delayAfter(hedge, Array(10).fill([millis]));
    expect(hedge.snapshot().after).toBe(96);
  });

  test('failures do not count, however long they take', async () => {
    const hedge = new Hedge({ maxExtraLoad: 0 });
    await delayAfter(hedge, Array(20).fill([50]));
    expect(await delayAfter(hedge, Array(900).fill([1, new Error()]))).toBe(51);
    expect(await delayAfter(hedge, Array(5).fill([80, new Error()]))).toBe(51);
  });

  test('retries earn no hedges', async () => {
    const hedge = new Hedge();
    const fail = () => Promise.reject(new Error());
    await settle(
      Promise.allSettled(Array.from({ length: 50 }, () => retry(fail, { hedge, delay: 1 }))),
    );
    expect(hedge.snapshot().remaining).toBe(5);
  });

  test('a quiet caller gets three hedges a minute', async () => {
    const hedge = new Hedge();
    await hedgesAmong(hedge, Array(200).fill(10));
    await settle(wait(20_000));
    expect([hedge.snapshot(), await hedgesAmong(hedge, Array(5).fill(500))]).toEqual([
      { after: 11, remaining: 3 },
      3,
    ]);
  });

  test('the delay follows a service that has become slower', async () => {
    const hedge = new Hedge();
    await hedgesAmong(hedge, [...Array(20).fill(10), ...Array(200).fill(15)]);
    expect(hedge.snapshot().after).toBe(16);
  });

  test('the delay stays put for an hour in which the first replica hangs', async () => {
    const hedge = new Hedge();
    await hedgesAmong(hedge, Array(20).fill(30));
    const template = new RetryTemplate({ hedge, targets: ['a', 'b'], attemptTimeout: 500 });
    for (let calls = 0; calls < 180; calls++) {
      const call = template.invoke(({ target }) => (target === 'a' ? hang() : wait(20)));
      await settle(Promise.all([call, wait(20_000)]));
    }
    expect(hedge.snapshot().after).toBe(31);
  });
});

test('hedges add at most 10% when every call is slow', async () => {
  const [hedge, operation] = [after10(), jest.fn(() => wait(100))];
  await settle(Promise.all(Array.from({ length: 500 }, () => retry(operation, { hedge }))));
  expect(operation).toHaveBeenCalledTimes(550);
});

test.each([
  [() => new RetryTemplate({ hedge: true }), /hedge must be a Hedge/],
  [() => new RetryTemplate({ hedge: { after: 5 } }), /hedge must be a Hedge/],
  [() => new Hedge({ maxExtraLoad: 10 }), /maxExtraLoad must be a number from 0 to 1/],
  [() => new Hedge({ maxExtraLoad: -1 }), /maxExtraLoad must be/],
  [() => new Hedge({ delay: 5 }), /Hedge has no option/],
  [() => new Hedge({ after: 'soon' }), /after must be/],
  [
    () => new RetryTemplate({ hedge: after10() }).invokeSync(() => 1),
    /A synchronous retry cannot be hedged/,
  ],
  [() => new RetryTemplate({ hedge: after10() }).stream(() => []), /A stream cannot be hedged/],
  [() => retryOperator({ hedge: after10() }), /An Observable cannot be hedged/],
  [() => retryBatch([1], () => [], { hedge: after10() }), /A batch cannot be hedged/],
])('a mistake is named (%#)', (misuse, message) =>
  expect(async () => misuse()).rejects.toThrow(message),
);

test('guards are not asked for a hedge that cannot be made', async () => {
  const admit = jest.fn(() => ({ settle() {} }));
  await settle(retry(taking([5]), { hedge: after10(), guards: [{ admit }] }));
  expect(admit).toHaveBeenCalledTimes(1);
});

test('a guard that drains the run as it admits the hedge prevents it', async () => {
  const [controller, operation] = [new AbortController(), taking([100], [1])];
  const admit = (step) => (step === 'retry' && controller.abort(), { settle() {} });
  await settle(
    retry(operation, { hedge: after10(), guards: [{ admit }], drain: controller.signal }),
  );
  expect(operation.contexts).toHaveLength(1);
});

test.each([
  ['wins', [[900], [5]]],
  ['loses', [[900], [950]]],
])('a hedge that %s is no second sample of the latency', async (_end, plays) => {
  const hedge = new Hedge();
  const runs = (count, ...each) =>
    settle(Promise.all(Array.from({ length: count }, () => retry(taking(...each), { hedge }))));
  await runs(20, [10]);
  await runs(1, ...plays);
  expect(hedge.snapshot().after).toBe(11);
});

test('a run that waits for its attempts holds no timer of its own', async () => {
  void retry(hang, { hedge: after10() });
  await jest.advanceTimersByTimeAsync(10);
  expect(jest.getTimerCount()).toBe(0);
});

test.each([
  ['its window', 1, 10_000, 4],
  ['the reserve’s', 0.1, 60_000, 3],
])('a hedge counts for the whole of %s', async (_which, maxExtraLoad, window, calls) => {
  const hedge = new Hedge({ after: 10, maxExtraLoad });
  for (const _each of [1, 2]) await settle(retry(taking([20], [20]), { hedge }));
  await jest.advanceTimersByTimeAsync(window + 20 - performance.now());
  for (let call = 0; call < calls; call++) await retry(() => 'ok', { hedge });
  expect(hedge.snapshot().remaining).toBe(calls - 2);
});

test('a hedge that hangs keeps a failed attempt from its retry for only a second', async () => {
  const plays = [() => wait(20).then(() => Promise.reject(new Error())), hang, () => 'ok'];
  const run = retry(() => plays.shift()(), { hedge: after10(), delay: 5 });
  expect(await settle(run)).toEqual({ value: 'ok', at: 1025 });
});

test.each([
  ['within ten times the delay of hedges', { hedge: new Hedge({ after: 200 }) }, 1700],
  ['within attemptTimeout', { hedge: after10(), attemptTimeout: 5000 }, 1510],
])(
  'a slow hedge serves the call after the first attempt failed, %s',
  async (_when, options, at) => {
    const run = retry(taking([300, new Error()], [1500, 'hedge']), { ...options, maxRetries: 0 });
    expect(await settle(run)).toEqual({ value: 'hedge', at });
  },
);
