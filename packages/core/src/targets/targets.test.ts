import {
  CircuitBreaker,
  CircuitOpenError,
  ConcurrencyLimiter,
  loggingListener,
  onTransientErrors,
  perKey,
  RateLimiter,
  retry,
  RetryBudget,
  RetryTemplate,
} from '@retrykit/core';
import {
  abortAfter,
  collect,
  hang,
  recorder,
  settle,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const targets = ['a', 'b', 'c'];
const hinted = (seconds) => ({ status: 429, headers: { 'retry-after': String(seconds) } });

/** An operation that fails at each target with the errors listed for it, and notes `target@time`. */
function replicas(errors) {
  const operation = ({ target }) => {
    operation.calls.push(`${target}@${performance.now()}`);
    const error = errors === 'all' ? new Error(target) : errors[target]?.shift();
    if (error) throw error;
    return target;
  };
  operation.calls = [];
  return operation;
}

function breakersWithOpen(...keys) {
  return perKey((key) => {
    const breaker = new CircuitBreaker();
    if (keys.includes(key)) breaker.isolate();
    return breaker;
  });
}

test('moves to untried targets are free, and retries then follow the back-off', async () => {
  const operation = replicas('all');
  const { error } = await settle(retry(operation, { targets, maxRetries: 2, delay: 100 }));
  expect([error.message, operation.calls]).toEqual(['b', ['a@0', 'b@0', 'c@0', 'a@100', 'b@200']]);
});

test('gives an object as it is, in a sync run too', () => {
  const backup = { name: 'backup', port: 2 };
  const template = new RetryTemplate({ targets: [{ name: 'main', port: 1 }, backup] });
  expect(
    template.invokeSync(({ target }) => target, { retryIfResult: ({ port }) => port === 1 }),
  ).toBe(backup);
});

test('an error that the policy does not retry goes no further', async () => {
  const operation = replicas({ a: [{ status: 404 }] });
  await settle(retry(operation, { ...onTransientErrors, targets }));
  expect(operation.calls).toEqual(['a@0']);
});

describe('a hint', () => {
  const options = { targets: ['a', 'b'], delay: 100, respectRetryAfter: true };

  test('binds only the target that gave it', async () => {
    const operation = replicas({ a: [hinted(5)], b: [new Error(), hinted(9)] });
    await settle(retry(operation, options));
    expect(operation.calls).toEqual(['a@0', 'b@0', 'b@100', 'a@5000']);
  });

  test('that is too long for the run ends it only if every target gave one', async () => {
    const operation = replicas({ a: [hinted(3600)], b: [new Error(), hinted(3600)] });
    const { error, at } = await settle(new RetryTemplate(options).execute(operation));
    expect([error.reason, at, operation.calls]).toEqual(['timeout', 100, ['a@0', 'b@0', 'b@100']]);
  });
});

test('progress does not renew a hint that has passed', async () => {
  const operation = replicas({ a: [hinted(1)], b: [new Error()] });
  async function work(context) {
    if (context.target === 'b') await wait(2000).then(context.reportProgress);
    return operation(context);
  }
  await settle(retry(work, { targets: ['a', 'b'], delay: 10, respectRetryAfter: true }));
  expect(operation.calls).toEqual(['a@0', 'b@2000', 'a@2010']);
});

describe('guards', () => {
  test('a refused target is skipped at no cost, and the others keep their back-off', async () => {
    const operation = replicas('all');
    const guards = [breakersWithOpen('a', 'c')];
    await settle(retry(operation, { targets, guards, maxRetries: 2, delay: 100 }));
    expect(operation.calls).toEqual(['b@0', 'b@100', 'b@200']);
  });

  test('if all refuse, the run ends as a refused one does', async () => {
    const template = new RetryTemplate({ targets, guards: [breakersWithOpen(...targets)] });
    const { error } = await settle(template.execute(replicas('all')));
    expect([error.reason, error.exceptions]).toEqual([
      'circuit-open',
      [expect.any(CircuitOpenError)],
    ]);
  });

  test('a target that would wait is skipped, and if all would, the first waits', async () => {
    const guards = [perKey(() => new ConcurrencyLimiter(1))];
    const call = () => retry(({ target }) => wait(10).then(() => target), { targets, guards });
    expect(await settle(Promise.all([call(), call(), call(), call()]))).toEqual({
      value: ['a', 'b', 'c', 'a'],
      at: 20,
    });
  });

  test('a drain that ends the wait for one target starts no retry at another', async () => {
    const guards = [perKey(() => new ConcurrencyLimiter(1))];
    const occupy = (target, millis) => retry(() => wait(millis), { targets: [target], guards });
    const operation = replicas({ a: [new Error()] });
    const run = retry(operation, {
      targets,
      guards,
      delay: '1h',
      maxRetries: 1,
      drain: abortAfter(20),
    });
    await settle(Promise.allSettled([occupy('b', 100), occupy('c', 10), run]));
    expect(operation.calls).toEqual(['a@0']);
  });

  test('waits for the target whose quota returns first', async () => {
    const guards = [
      perKey((key) => new RateLimiter({ limit: 1, per: key === 'a' ? '1 min' : '1s' })),
    ];
    const call = () => retry(({ target }) => target, { targets: ['a', 'b'], guards });
    expect(await settle(Promise.all([call(), call(), call()]))).toEqual({
      value: ['a', 'b', 'b'],
      at: 1000,
    });
  });

  test('a target that refuses only after the wait does not cut short another’s back-off', async () => {
    const busy = {
      admit: (step, { key }) =>
        step === 'retry' && key === 'b' ? { reason: 'busy' } : { settle() {} },
    };
    const budget = new RetryBudget({ ratio: 0, minPerSecond: 1 });
    const operation = replicas({ a: [new Error()] });
    await settle(retry(operation, { targets: ['a', 'b'], delay: 100, guards: [busy, budget] }));
    expect([operation.calls, budget.snapshot().remaining]).toEqual([['a@0', 'a@100'], 9]);
  });
});

test('a target that hangs is left after attemptTimeout', async () => {
  const run = retry(({ target }) => (target === 'a' ? hang() : target), {
    targets,
    attemptTimeout: 50,
  });
  expect(await settle(run)).toMatchObject({ value: 'b', at: 50 });
});

test('listeners and logs name the target, as text', async () => {
  const [listener, logger] = [recorder(), { warn: jest.fn(), error: jest.fn() }];
  const operation = replicas({ 'a\nb': [new Error('down')] });
  await settle(
    retry(operation, {
      name: 'ask',
      targets: ['a\nb', ' c '],
      listeners: [listener, loggingListener(logger)],
    }),
  );
  expect(logger.warn.mock.calls).toEqual([
    ['ask failed on attempt 1 at a\\nb, retrying in 0 ms: Error: down'],
  ]);
  expect(listener.calls.at(-1).state).toMatchObject({ target: 'c', successful: true });
});

test('a stream moves until its first item, and is resumed where it is', async () => {
  async function* open({ target }) {
    if (target !== 'a') yield target;
    throw new Error('cut');
  }
  const items = new RetryTemplate({ targets }).stream(open, {
    resume: (_last, { target }) => [`resumed at ${target}`],
  });
  expect(await settle(collect(items))).toEqual({ value: ['b', 'resumed at b'], at: 1000 });
});

test.each([
  [[], /targets must be a list of at least one/],
  [
    Array.from({ length: 1001 }, (_, at) => `t${at}`),
    /targets may hold at most 1000, but got 1001/,
  ],
  [7, /targets must be an array/],
  ['mongodb://a,b/?password=secret', /^(?!.*secret).*an array/],
  ['a:6379,password=secret', /^(?!.*secret).*an array/],
  [' , ', /at least one/],
  [['a', undefined], /targets\[1\] must be text or an object with a name/],
  [[' '], /targets\[0\] must be text that is not empty/],
  [[{ url: 'a' }], /targets\[0\]\.name must be text/],
  [['a', { name: 'a' }], /targets must be all different/],
])('refuses bad targets (%#)', (given, message) => {
  expect(() => new RetryTemplate({ targets: given })).toThrow(message);
});

describe('if a target refuses, and another has sent a hint', () => {
  const refusingB = {
    admit: (_step, { key }) => (key === 'b' ? { reason: 'no' } : { settle() {} }),
  };
  async function endOf(options, guard = refusingB) {
    const operation = replicas({ a: [hinted(2)] });
    const settings = { targets: ['a', 'b'], respectRetryAfter: true, guards: [guard], ...options };
    const { value, error, at } = await settle(new RetryTemplate(settings).execute(operation));
    return [value ?? error.reason, at];
  }
  /** Lets the wait for b begin, and refuses the retry after this long. */
  const refusingLate = (millis) => ({
    admit: (step, info) =>
      step === 'retry' && info.key === 'b' && info.remainingTime > 0
        ? wait(millis).then(() => ({ reason: 'no' }))
        : step === 'retry'
          ? refusingB.admit(step, info)
          : { settle() {} },
  });

  test('the run waits for that one', async () => expect(await endOf({})).toEqual(['a', 2000]));

  test('the run does not wait for a hint that is too long for it', async () =>
    expect(await endOf({ timeout: 2000 })).toEqual(['no', 0]));

  test('a slow refusal of the move costs no retry', async () =>
    expect(await endOf({ timeout: 3000 }, refusingLate(1000))).toEqual(['a', 2000]));

  test('a drain ends that wait', async () =>
    expect(await endOf({ drain: abortAfter(500) }, refusingLate(0))).toEqual(['drained', 500]));
});

test('a drain does not keep a first attempt from waiting for its next target', async () => {
  const admit = (_step, { key, remainingTime }) =>
    key === 'b' && remainingTime > 0 ? { settle() {} } : { reason: 'no' };
  const options = { targets: ['a', 'b'], guards: [{ admit }], drain: AbortSignal.abort() };
  expect(await retry(replicas({}), options)).toBe('b');
});

test('guards hear of one wait for the target that is called, and give back the other', async () => {
  const heard = [];
  const admit = (step, { key }) =>
    step === 'retry' && key === 'b'
      ? { reason: 'no' }
      : { settle: (outcome) => heard.push(`${step} ${key} ${outcome}`) };
  await settle(retry(replicas({ a: [new Error()] }), { targets, guards: [{ admit }] }));
  expect(heard).toEqual([
    'first-attempt a failure',
    'wait b unused',
    'wait c success',
    'retry c success',
  ]);
});

test('a state has no target without targets', async () => {
  const listener = recorder();
  await retry(() => 'ok', { listeners: [listener] });
  expect(listener.calls[0].state).not.toHaveProperty('target');
});

test.each(['host=a port=5432', 'postgres://ada@a/shop'])(
  'the text %s is one target',
  async (targets) => expect(await retry(({ target }) => target, { targets })).toBe(targets),
);

test.each([
  ['text with commas', ' a, b,', ['a', 'b']],
  ['URLs in one text', 'https://a/?v=1, https://b', ['https://a/?v=1', 'https://b']],
  [
    'URLs',
    [new URL('redis://ada:secret@a:1/0?secret'), new URL('https://b')],
    ['redis://a:1/0', 'https://b/'],
  ],
])('targets may be %s', async (_kind, targets, names) => {
  const [given, listener] = [[], recorder()];
  const fail = ({ target }) => Promise.reject(given.push(target));
  await settle(new RetryTemplate({ targets, listeners: [listener] }).invoke(fail));
  expect(given.slice(0, 2)).toEqual(Array.isArray(targets) ? targets : names);
  expect([...new Set(listener.calls.map(({ state }) => state.target))]).toEqual(names);
});
