import { CircuitBreaker, CircuitOpenError, InvocationRejectedError, perKey } from '@retrykit/core';
import fc from 'fast-check';
import { failing, flaky, hang, settle, templateOf, useFakeClock } from '@retrykit/test-support';

useFakeClock();

const pass = (millis) => jest.advanceTimersByTime(millis);
const succeed = (breaker) => breaker.execute(() => 'ok').catch((error) => error);
const fail = (breaker, error = 'down') => breaker.execute(flaky(error)).catch((thrown) => thrown);

/** Starts a call that is settled later. `started` is false if the breaker refused it. */
function begin(breaker) {
  const call = { started: false };
  const done = breaker
    .execute(
      () =>
        new Promise((resolve, reject) => {
          call.started = true;
          call.succeed = () => (resolve(), done);
          call.fail = () => (reject('down'), done);
          call.abort = () => (reject(AbortSignal.abort().reason), done);
        }),
    )
    .catch(() => {});
  return call;
}

async function halfOpen(options?) {
  const breaker = new CircuitBreaker({ minimumCalls: 1, ...options });
  await fail(breaker);
  pass(30_000);
  return breaker;
}

test('by default opens when half of 10 calls in 30 seconds fail, for 1 second', async () => {
  const [breaker, report] = [new CircuitBreaker(), jest.spyOn(console, 'error')];
  for (let i = 0; i < 5; i++) await succeed(breaker);
  pass(29_999);
  for (let i = 0; i < 4; i++) await fail(breaker);
  expect(breaker.state).toBe('closed');
  expect(await fail(breaker)).toBe('down');
  pass(999);
  const refusal = await succeed(breaker);
  expect(refusal).toBeInstanceOf(CircuitOpenError);
  expect(String(refusal)).toBe('CircuitOpenError: The circuit is open, so the call was not made');
  pass(1);
  expect([breaker.state, await succeed(breaker), breaker.state]).toEqual([
    'half-open',
    'ok',
    'closed',
  ]);
  expect([jest.getTimerCount(), report.mock.calls]).toEqual([0, []]);
});

test('a trial that fails after the window has emptied opens it again', async () => {
  const breaker = await halfOpen({ window: '1s' });
  await fail(breaker);
  expect(breaker.state).toBe('open');
  pass(30_000);
  expect(await succeed(breaker)).toBe('ok');
});

test('a trial that ends in an ignored error lets the next call run', async () => {
  const breaker = await halfOpen({ isFailure: (error) => error !== 'not found' });
  expect(await fail(breaker, 'not found')).toBe('not found');
  expect([await succeed(breaker), breaker.state]).toEqual(['ok', 'closed']);
});

test('6 concurrent failures where 5 trip it change the state once, and it half-opens on time', async () => {
  const onStateChange = jest.fn();
  const breaker = new CircuitBreaker({ minimumCalls: 5, onStateChange });
  const calls = Array.from({ length: 6 }, () => begin(breaker));
  for (const call of calls.slice(1)) await call.fail();
  pass(1000);
  await calls[0].fail();
  expect(onStateChange.mock.calls).toEqual([['open', 'closed']]);
  pass(29_000);
  expect(breaker.state).toBe('half-open');
});

test('a call admitted while closed does not close it by succeeding during half-open', async () => {
  const breaker = new CircuitBreaker({ minimumCalls: 1 });
  const early = begin(breaker);
  await fail(breaker);
  pass(30_000);
  expect(breaker.state).toBe('half-open');
  await early.succeed();
  expect(breaker.state).toBe('half-open');
});

test('a trial that hangs gives up its slot after openFor', async () => {
  const breaker = await halfOpen();
  begin(breaker);
  pass(29_999);
  expect(begin(breaker).started).toBe(false);
  pass(1);
  expect(begin(breaker).started).toBe(true);
});

test('a local limiter’s refusal is neither success nor failure', async () => {
  const breaker = await halfOpen();
  await fail(breaker, new InvocationRejectedError());
  expect([breaker.state, begin(breaker).started]).toEqual(['half-open', true]);
});

test('a broken callback is reported, and the caller keeps the real error', async () => {
  const report = jest.spyOn(console, 'error').mockImplementation();
  const breaker = new CircuitBreaker({
    minimumCalls: 1,
    isFailure: async () => false,
    onStateChange: failing(),
  });
  expect([await fail(breaker), breaker.state]).toEqual(['down', 'open']);
  expect(report.mock.calls.map(([line]) => line)).toEqual([
    'retrykit: isFailure failed',
    'retrykit: onStateChange failed',
  ]);
});

describe('as a guard', () => {
  test('ends a run with its own error, and a later run with CircuitOpenError', async () => {
    const template = templateOf({}, { guards: [new CircuitBreaker({ minimumCalls: 2 })] });
    const [first, later] = [failing(), failing()];
    expect(await settle(template.execute(first))).toMatchObject({
      error: { reason: 'circuit-open', exceptions: first.errors },
      at: 1000,
    });
    expect((await settle(template.invoke(later))).error).toBeInstanceOf(CircuitOpenError);
    expect((await settle(template.execute(later))).error).toMatchObject({
      reason: 'circuit-open',
      retryCount: 0,
    });
    expect(later.times).toEqual([]);
  });

  test('stops a retry whose wait began before it opened', async () => {
    const breaker = new CircuitBreaker({ minimumCalls: 2 });
    const operation = failing();
    setTimeout(() => fail(breaker), 500);
    const { error } = await settle(templateOf().invoke(operation, { guards: [breaker] }));
    expect([error, operation.times]).toEqual([operation.errors[0], [0]]);
  });

  test('closes again when nested runs share it', async () => {
    const breaker = await halfOpen();
    const template = templateOf({}, { guards: [breaker] });
    const nested = () => template.execute(() => template.execute(() => 'ok'));
    expect([(await settle(template.execute(nested))).value, breaker.state]).toEqual([
      'ok',
      'closed',
    ]);
  });

  test('takes no trial slot for a wait', async () => {
    const breaker = await halfOpen();
    breaker.admit('wait');
    expect(await succeed(breaker)).toBe('ok');
  });

  test('counts an abort as neither success nor failure, and frees its slot', async () => {
    const [breaker, controller] = [await halfOpen(), new AbortController()];
    const run = templateOf().execute(hang, { guards: [breaker], signal: controller.signal });
    controller.abort('stop');
    await settle(run);
    expect([breaker.state, begin(breaker).started]).toEqual(['half-open', true]);
  });

  test('gets its slot back when another guard refuses', async () => {
    const breaker = await halfOpen();
    await settle(
      templateOf().execute(hang, { guards: [breaker, { admit: () => ({ reason: 'budget' }) }] }),
    );
    expect([breaker.state, begin(breaker).started]).toEqual(['half-open', true]);
  });
});

test.each([
  [{ failureRate: 50 }, 'failureRate must be a share above 0 and at most 1, but got 50'],
  [{ failureRate: 0 }, 'failureRate must be'],
  [{ minimumCalls: 0 }, 'minimumCalls must be a whole number from 1'],
  [{ trialCalls: Infinity }, 'trialCalls must be'],
  [{ openFor: 0 }, 'openFor must be'],
  [{ threshold: 1 }, 'CircuitBreaker has no option "threshold"'],
])('refuses %j', (options, message) => expect(() => new CircuitBreaker(options)).toThrow(message));

test('does not count a missing operation as a failure', async () => {
  const breaker = new CircuitBreaker({ minimumCalls: 1 });
  await expect(breaker.execute()).rejects.toThrow(/^operation must be a function/);
  expect(breaker.state).toBe('closed');
});

/** The breaker as plainly as it can be said: a list of all calls, each tagged with its period. */
class Model {
  calls = [];
  changes = [];
  period = { state: 'closed', since: 0 };

  constructor(options) {
    this.options = options;
  }

  get state() {
    const isDue = performance.now() >= this.period.since + this.options.openFor;
    if (this.period.state === 'open' && isDue) this.enter('half-open');
    return this.period.state;
  }

  enter(state) {
    this.changes.push(state);
    this.period = { state, since: performance.now() };
  }

  count(test) {
    return this.calls.filter((call) => call.period === this.period && test(call)).length;
  }

  begin() {
    const { openFor, trialCalls } = this.options;
    const holdsSlot = ({ outcome, startedAt }) =>
      outcome === 'succeed' || (!outcome && performance.now() < startedAt + openFor);
    if (this.state === 'open') return undefined;
    if (this.state === 'half-open' && this.count(holdsSlot) >= trialCalls) return undefined;
    this.calls.push({ period: this.period, startedAt: performance.now() });
    return this.calls.at(-1);
  }

  end(call, outcome) {
    Object.assign(call, { outcome, endedAt: performance.now() });
    if (call.period !== this.period || outcome === 'abort') return;
    const { window, minimumCalls, failureRate, trialCalls } = this.options;
    if (this.state === 'half-open') {
      if (outcome === 'fail') this.enter('open');
      else if (this.count((each) => each.outcome === 'succeed') >= trialCalls) this.enter('closed');
      return;
    }
    const recent = (kind) =>
      this.count((each) => each.outcome === kind && each.endedAt > performance.now() - window);
    const total = recent('fail') + recent('succeed');
    if (total >= minimumCalls && recent('fail') / total >= failureRate) this.enter('open');
  }
}

test('agrees with a plain model through random interleavings', async () => {
  const options = fc.record({
    failureRate: fc.constantFrom(0.3, 0.5, 1),
    minimumCalls: fc.integer({ min: 1, max: 4 }),
    trialCalls: fc.integer({ min: 1, max: 3 }),
    window: fc.constantFrom(300, 1000),
    openFor: fc.constantFrom(200, 500),
  });
  const step = fc.tuple(
    fc.constantFrom('begin', 'begin', 'begin', 'succeed', 'fail', 'abort', 'pass'),
    fc.nat(5),
  );
  const reached = new Set();

  await fc.assert(
    fc.asyncProperty(
      options,
      fc.array(step, { minLength: 40, maxLength: 80 }),
      async (settings, steps) => {
        const [model, changes, inFlight] = [new Model(settings), [], []];
        const breaker = new CircuitBreaker({
          ...settings,
          onStateChange: (state) => changes.push(state),
        });
        for (const [action, n] of steps) {
          if (action === 'pass') {
            pass(n * 100);
          } else if (action === 'begin') {
            const [real, expected] = [begin(breaker), model.begin()];
            expect(real.started).toBe(expected !== undefined);
            if (expected) inFlight.push([real, expected]);
          } else if (inFlight.length > 0) {
            const [[real, expected]] = inFlight.splice(n % inFlight.length, 1);
            await real[action]();
            model.end(expected, action);
          }
          expect(breaker.state).toBe(model.state);
        }
        expect(changes).toEqual(model.changes);
        changes.forEach((state) => reached.add(state));
      },
    ),
    { seed: 5, numRuns: 200 },
  );
  expect(reached.size).toBe(3);
});

test('a named breaker tells its state, in snapshots and in its errors', async () => {
  const breaker = new CircuitBreaker({ name: 'stock', openFor: '30s', minimumCalls: 3 });
  for (const call of [succeed, fail]) await call(breaker);
  expect(breaker.snapshot()).toEqual({
    name: 'stock',
    state: 'closed',
    calls: 2,
    failures: 1,
    retryAfter: 0,
  });
  await fail(breaker);
  jest.advanceTimersByTime(10_000);
  expect(breaker.snapshot()).toMatchObject({
    state: 'open',
    calls: 3,
    failures: 2,
    retryAfter: 20_000,
  });
  await expect(breaker.execute(hang)).rejects.toMatchObject({
    breakerName: 'stock',
    retryAfter: 20_000,
    message: expect.stringContaining('circuit "stock" is open'),
  });
});

test.each([
  ['has given an item closes it', ['item'], 'closed'],
  ['is silent does not close it', [], 'half-open'],
])('a trial stream that lasts for openFor and %s', async (_name, items, state) => {
  const breaker = new CircuitBreaker({ minimumCalls: 1, openFor: 100 });
  await fail(breaker);
  pass(100);
  const stream = templateOf().stream(
    async function* () {
      yield* items;
      await hang();
    },
    { guards: [perKey(() => breaker)] },
  );
  void stream.next();
  await jest.advanceTimersByTimeAsync(99);
  expect(breaker.state).toBe('half-open');
  pass(1);
  expect(breaker.state).toBe(state);
});

test('is idle only while it is closed and remembers no failure', async () => {
  const breaker = new CircuitBreaker({ minimumCalls: 2, window: 1000 });
  const idle = [breaker.isIdle];
  await fail(breaker);
  idle.push(breaker.isIdle);
  await fail(breaker);
  pass(1000);
  expect([...idle, breaker.isIdle]).toEqual([true, false, false]);
});

test.each([succeed, fail])('never remembers a call for longer than the window', async (call) => {
  const breaker = new CircuitBreaker({ window: 1000 });
  await call(breaker);
  pass(5);
  await call(breaker);
  pass(995);
  expect(breaker.snapshot().calls).toBe(0);
});

test('gives no retryAfter while a trial is running', async () => {
  const breaker = await halfOpen();
  begin(breaker);
  expect(await succeed(breaker)).toMatchObject({ name: 'CircuitOpenError', retryAfter: undefined });
});

test('counts an attempt that timed out once, though its work fails later', async () => {
  const guards = [new CircuitBreaker()];
  const slow = () => new Promise((_resolve, reject) => setTimeout(reject, 20, 'late'));
  await settle(templateOf({ maxRetries: 0 }).invoke(slow, { guards, attemptTimeout: 10 }));
  expect(guards[0].snapshot().calls).toBe(1);
});

test('counts an inner run that gave up with failures of its own', async () => {
  const breaker = new CircuitBreaker({ minimumCalls: 1 });
  await settle(breaker.execute(() => templateOf({ maxRetries: 0 }).execute(failing())));
  expect(breaker.state).toBe('open');
});

test('lets a delayed attempt go if it has opened and closed again meanwhile', async () => {
  const breaker = new CircuitBreaker({ minimumCalls: 1 });
  const permit = breaker.admit('first-attempt');
  await fail(breaker);
  const whileOpen = permit.confirm();
  pass(30_000);
  await succeed(breaker);
  expect([whileOpen.reason, permit.confirm()]).toEqual(['circuit-open', undefined]);
});

test('isolate() holds it open until reset(), which also forgets its calls', async () => {
  const changes = [];
  const breaker = new CircuitBreaker({ onStateChange: (state) => changes.push(state) });
  await breaker.execute(() => 'ok');
  breaker.isolate();
  breaker.isolate();
  jest.advanceTimersByTime(3_600_000);
  await expect(breaker.execute(() => 'ok')).rejects.toMatchObject({
    name: 'CircuitOpenError',
    retryAfter: undefined,
  });
  expect(breaker.snapshot()).toMatchObject({ state: 'open', retryAfter: Infinity });
  breaker.reset();
  expect([await breaker.execute(() => 'ok'), breaker.snapshot().calls, changes]).toEqual([
    'ok',
    1,
    ['open', 'closed'],
  ]);
});

test('takes a failureRate of 1', async () => {
  const breaker = new CircuitBreaker({ failureRate: 1, minimumCalls: 1 });
  await breaker.execute(() => Promise.reject('down')).catch(() => {});
  expect(breaker.state).toBe('open');
});
