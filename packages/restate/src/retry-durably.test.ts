import { CancelledError, PauseError, RetryableError, TerminalError } from '@restatedev/restate-sdk';
import { BackOff, ExponentialBackOff, Hedge, RetryPolicy } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { skipDelays } from '@retrykit/core/testing';
import { retryDurably } from '@retrykit/restate';
import fc from 'fast-check';
import {
  failing,
  flaky,
  hang,
  IoError,
  recorder,
  settle,
  useFakeClock,
  ValidationError,
} from '@retrykit/test-support';
import { invoke, sleepsIn } from '../test/fake-journal';

useFakeClock();

async function run(options, operation, { listeners, ...conditions } = {}) {
  const policy = options.shouldRetry ? options : RetryPolicy.from(options);
  const journal = conditions.journal ?? [];
  const outcome = await invoke(
    (ctx) => retryDurably(ctx, 'charge', policy, operation, { listeners }),
    { ...conditions, journal },
  ).then(
    (value) => ({ value }),
    (error) => ({ error }),
  );
  return { ...outcome, journal, sleeps: sleepsIn(journal) };
}

describe.each([false, true])('with a crash in every wait: %p', (crashes) => {
  test('makes each attempt and each listener call once, in the template’s order', async () => {
    const [operation, listener] = [jest.fn(flaky(new IoError('first'), 'second')), recorder()];
    const { value, sleeps } = await run({ delay: 100, multiplier: 2 }, operation, {
      crashes,
      listeners: [listener],
    });
    expect([value, sleeps]).toEqual(['ok', [100, 200]]);
    expect(operation.mock.calls.map(([context]) => context.retryCount)).toEqual([0, 1, 2]);
    expect(operation.mock.calls[1][0].lastException.message).toBe('first');
    expect(listener.events.join(' ')).toBe(
      'onRetryableExecution:0 onBackOff:0 beforeRetry:1 onRetryFailure:1 onRetryableExecution:1 ' +
        'onBackOff:1 beforeRetry:2 onRetrySuccess:2 onRetryableExecution:2',
    );
    expect(listener.calls.at(-1).state).toMatchObject({ elapsed: 300, operationName: 'charge' });
  });

  test.each([
    [{ shouldRetry: () => true }, 0, 'exhausted', [1000, 1000, 1000]],
    [{ backOff: BackOff.of(0.5) }, 0, 'exhausted', [1]],
    [{ timeout: 5000, multiplier: 2 }, 0, 'timeout', [1000, 2000]],
    [{ includes: [ValidationError] }, 0, 'not-retryable', []],
  ])(
    'under %j and %d ms of downtime gives up as %s, also on replay',
    async (policy, downtime, reason, waits) => {
      const [operation, listener] = [failing(), recorder()];
      const { error, sleeps, journal } = await run(policy, operation, { crashes, downtime });
      expect(sleeps).toEqual(waits);
      expect(error).toBeInstanceOf(TerminalError);
      expect(error.message).toMatch(
        new RegExp(`^charge gave up \\(${reason}\\).*failure ${waits.length + 1}\\b`),
      );
      expect((await run(policy, operation, { journal, listeners: [listener] })).error).toEqual(
        error,
      );
      expect([operation.times.length, listener.events]).toEqual([waits.length + 1, []]);
    },
  );

  test('starts no retry after downtime past the timeout', async () => {
    const { error } = await run({ timeout: 5000 }, failing(), { crashes, downtime: 9000 });
    expect(error.message).toBe('charge gave up (timeout) after 1 attempt: Error: failure 1');
  });

  test('waits as a RetryableError asks, within the policy’s limits', async () => {
    const asking = (retryAfter) => new RetryableError('busy', { retryAfter });
    const errors = [asking({ seconds: 2 }), asking(), new Error('', { cause: asking(7) })];
    const { sleeps, error, journal } = await run({ multiplier: 3 }, flaky(...errors, asking(1)), {
      crashes,
    });
    expect([sleeps, journal[0].value.inputs]).toEqual([[2000, 3000, 7], []]);
    expect(error.message).toContain('exhausted');
  });

  test('counts the waits towards the timeout even if the wall clock is set back', async () => {
    const operation = () => (jest.setSystemTime(Date.now() - 60_000), failing()());
    expect(
      (await run({ timeout: 2500, maxRetries: 9 }, operation, { crashes })).sleeps,
    ).toHaveLength(2);
  });
});

test('any built-in back-off goes on after crashes exactly as it would without them', async () => {
  const jittered = new ExponentialBackOff({ jitter: 900, maxElapsedTime: '15s' });
  const backOffs = [
    BackOff.decorrelatedJitter(100, '1h'),
    BackOff.exponential(100).jitter('full').within('1s').andThen(jittered),
    BackOff.byError([[IoError, BackOff.linear(10)]], BackOff.fibonacci(1000).jitter(0.5)),
    BackOff.from({ start: () => BackOff.decorrelatedJitter(10, '1h').start() }).jitter(0.5),
    BackOff.fixed(10)
      .withHint((error) => error.details.wait)
      .within(400),
    BackOff.fixed(10)
      .map((_delay, error) => error.details.wait + BackOff.fixed(9).jitter(1).preview(1)[0])
      .jitter(0.5)
      .within(400),
  ];
  const failure = fc.tuple(fc.constantFrom(IoError, ValidationError), fc.nat(200));
  const draws = fc.array(fc.double({ min: 0, max: 0.99, noNaN: true }), {
    minLength: 30,
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...backOffs),
      fc.array(failure, { minLength: 4 }),
      draws,
      async (backOff, failures, random) => {
        const errors = failures.map(([Class, wait]) =>
          Object.assign(new Class(), { details: { wait } }),
        );
        const sleepsOf = async (crashes) => {
          const left = [...random];
          jest.spyOn(Math, 'random').mockImplementation(() => left.shift());
          const { sleeps } = await run({ backOff, maxRetries: 8 }, flaky(...errors), { crashes });
          jest.restoreAllMocks();
          return sleeps;
        };
        expect(await sleepsOf(true)).toEqual(await sleepsOf(false));
      },
    ),
    { seed: 6, numRuns: 100 },
  );
});

test('a user’s back-off is replayed with the error’s name, message and code, and may choke on it', async () => {
  const seen = [];
  const start = () => {
    let steps = 0;
    return {
      nextBackOff: (error) => (
        seen.push({ ...error, message: error.message }),
        ++steps * error.details.wait
      ),
    };
  };
  const error = Object.assign(new TypeError('busy'), { code: 7, details: { wait: 10 } });
  const { sleeps } = await run({ backOff: { start } }, flaky(error, error), { crashes: true });
  expect([sleeps, seen[1]]).toEqual([[10, 20], { name: 'TypeError', message: 'busy', code: 7 }]);
});

test('a generator that a replay broke is named, and does not pass for exhausted', async () => {
  const backOff = BackOff.from(function* (error) {
    for (;;) error = yield error.details.wait;
  });
  const error = { details: { wait: 10 } };
  const outcome = await run({ backOff }, flaky(error, error), { crashes: true });
  expect(outcome.error.message).toMatch(
    /not-retryable.*back-off.*threw on replay.*withHint or map/,
  );
});

test('attemptTimeout fails a hanging attempt, and the policy retries it', async () => {
  const operation = ({ retryCount, lastException }) => (retryCount ? lastException.name : hang());
  const outcome = settle(
    invoke((ctx) =>
      retryDurably(ctx, 'a', RetryPolicy.withDefaults(), operation, { attemptTimeout: '1s' }),
    ),
  );
  expect(await outcome).toEqual({ value: 'AttemptTimeoutError', at: 2000 });
});

describe('is never retried:', () => {
  const OtherBuild = class TerminalError extends Error {
    code = 402;
  };

  test.each([
    [new TerminalError('declined', { errorCode: 402 }), 402, /^declined$/],
    [new CancelledError(), 409, /^Cancelled$/],
    [new PauseError('look at me'), 500, /^look at me$/],
    [new (class extends OtherBuild {})('declined'), 402, /^declined$/],
    [new Error('wrapped', { cause: new TerminalError('declined') }), 500, /^declined$/],
  ])('%p', async (thrown, code, message) => {
    const { error, sleeps } = await run({}, flaky(thrown));
    expect([error.code, error.message, sleeps]).toEqual([code, expect.stringMatching(message), []]);
  });

  test.each([
    [1n, /cannot be stored as JSON.*BigInt/],
    [new Map([[1, 2]]), / result \(Map\) would lose/],
    [{ rows: [{ tags: new Set([1]) }] }, / result\.rows\[0\]\.tags \(Set\)/],
    [{ pdf: Buffer.from('a') }, / result\.pdf \(Uint8Array\)/],
    [[new ArrayBuffer(1)], / result\[0\] \(ArrayBuffer\)/],
    [new Response('a'), / result \(Response\)/],
    [{ unawaited: Promise.resolve() }, / result\.unawaited \(Promise\)/],
  ])('a result that cannot be stored (%#)', async (result, message) => {
    const operation = jest.fn(() => result);
    expect((await run({}, operation)).error.message).toMatch(message);
    expect(operation).toHaveBeenCalledTimes(1);
  });

  test('a result above maxResultBytes', async () => {
    const store = (result) =>
      invoke((ctx) =>
        retryDurably(ctx, 'a', RetryPolicy.withDefaults(), () => result, { maxResultBytes: '6' }),
      );
    expect(await store('éé')).toBe('éé');
    await expect(store('ééa')).rejects.toThrow(
      'takes 7 bytes as JSON, and the limit (maxResultBytes) is 6',
    );
  });

  test('a run whose hook throws, which keeps both messages', async () => {
    const listeners = [{ beforeRetry: () => Promise.reject(new Error('no token')) }];
    expect((await run({}, failing(), { listeners })).error.message).toMatch(/failure 1.*no token$/);
  });
});

test('cancelling the invocation aborts the attempt that is going on', async () => {
  const [cancelled, operation, listener] = [new CancelledError(), jest.fn(hang), recorder()];
  let attempt;
  const ctx = {
    run: (_name, action) => ((attempt = action()), Promise.reject(cancelled)),
    sleep: hang,
  };
  await expect(
    retryDurably(ctx, 'charge', RetryPolicy.withDefaults(), operation, { listeners: [listener] }),
  ).rejects.toBe(cancelled);
  await expect(attempt).rejects.toBe(cancelled);
  expect([operation.mock.calls[0][0].signal.reason, listener.events]).toEqual([
    cancelled,
    ['onRetryPolicyInterruption:0'],
  ]);
});

test('a result comes back as JSON gives it, if nothing is lost', async () => {
  const empty = [new Map(), new Set(), new Uint8Array(), {}, []];
  const { value } = await run({}, () => ({ at: new Date(0), empty, method() {} }));
  expect(value).toEqual({ at: '1970-01-01T00:00:00.000Z', empty: [{}, {}, {}, {}, []] });
});

test('an error whose getters throw is stored and retried', async () => {
  const hostile = Object.defineProperties(
    {},
    { code: { get: failing() }, cause: { get: failing() } },
  );
  expect((await run({}, flaky(hostile))).value).toBe('ok');
});

test('idempotencyKey survives a replay, differs between runs, and never changes', async () => {
  async function keysOf(id) {
    const keys = new Set();
    const operation = ({ idempotencyKey, retryCount }) => (
      keys.add(idempotencyKey),
      retryCount || failing()()
    );
    const charge = (ctx) => retryDurably(ctx, 'charge', RetryPolicy.withDefaults(), operation);
    await invoke(async (ctx) => [await charge(ctx), await charge(ctx)], { crashes: true, id });
    return [...keys];
  }
  expect([await keysOf('inv_1'), await keysOf('inv_2')]).toEqual([
    ['9a18c2d9-234f-878c-80d7-6a29654409c4', '448fe63d-b44f-878c-8c92-aee5aad2cab3'],
    ['9a18c2d9-264f-878c-80d7-6a2965440d75', '448fe63d-b54f-878c-8c92-aee5aad2cbee'],
  ]);
});

test('a scope changes nothing in the journal', async () => {
  const [now, listener] = [Date.now(), recorder()];
  const { journal } = await run({}, flaky('a', 'b'));
  jest.setSystemTime(now);
  const stopped = AbortSignal.abort();
  const options = { timeout: 1, signal: stopped, drain: stopped, listeners: [listener] };
  const scoped = await withRetryScope(options, () => run({}, flaky('a', 'b')));
  expect([scoped.journal, listener.events]).toEqual([journal, []]);
});

test('skipDelays skips durable waits too', async () => {
  using waits = skipDelays();
  const { sleeps } = await run({ timeout: 2500 }, failing(), { crashes: true });
  expect([sleeps, waits.delays]).toEqual([
    [0, 0],
    [1000, 1000],
  ]);
});

test('refuses bad arguments before it writes to the journal', async () => {
  const [ctx, policy] = [{ run: jest.fn(), sleep() {} }, RetryPolicy.withDefaults()];
  await expect(retryDurably('charge', policy, hang)).rejects.toThrow(/^ctx must be/);
  await expect(retryDurably(ctx, '', policy, hang)).rejects.toThrow(/^name must be/);
  await expect(retryDurably(ctx, 'a', {}, hang)).rejects.toThrow(/^policy must be/);
  await expect(retryDurably(ctx, 'a', policy)).rejects.toThrow(/^operation must be/);
  await expect(retryDurably(ctx, 'a', policy, hang, { guards: [] })).rejects.toThrow(
    'no option "guards"',
  );
  expect(ctx.run).not.toHaveBeenCalled();
});

test('knows the errors of the SDK’s other build by their class names', async () => {
  const other = { TerminalError: class extends Error {}, RetryableError: class extends Error {} };
  const asking = Object.assign(new other.RetryableError(), { retryAfter: 7 });
  const { sleeps, error } = await run({}, flaky(asking, new other.TerminalError('declined')));
  expect([sleeps, error.message]).toEqual([[7], 'declined']);
});

test('gives asTerminalError the last error itself', async () => {
  const asTerminalError = (error) => new TerminalError(`mapped ${error.message}`);
  const handler = (ctx) =>
    retryDurably(
      Object.assign(ctx, { asTerminalError }),
      'a',
      RetryPolicy.withMaxRetries(0),
      failing(),
    );
  await expect(invoke(handler)).rejects.toThrow(/^mapped failure 1$/);
});

test('stores an error that has no name, message or usable code', async () => {
  const { journal } = await run({}, flaky({ code: {} }, { name: 'Busy', code: 7 }));
  expect([journal[0].value.error, journal[2].value.error]).toEqual([
    { name: 'Error', message: '' },
    { name: 'Busy', message: '', code: 7 },
  ]);
});

test('stores an empty Map, and a tagged object that has fields', async () => {
  const result = [new Map(), { [Symbol.toStringTag]: 'Money', cents: 5 }];
  expect((await run({}, () => result)).value).toEqual([{}, { cents: 5 }]);
});

test('refuses reportProgress, for good', async () => {
  const { error, sleeps } = await run({}, ({ reportProgress }) => reportProgress());
  expect([error instanceof TerminalError, error.message, sleeps]).toEqual([
    true,
    expect.stringMatching(/cannot honour reportProgress/),
    [],
  ]);
});

test('refuses a hedge', async () => {
  const start = (ctx) =>
    retryDurably(ctx, 'charge', RetryPolicy.withDefaults(), () => 1, { hedge: new Hedge() });
  await expect(start({ sleep() {} })).rejects.toThrow(/retryDurably has no option .hedge/);
});
