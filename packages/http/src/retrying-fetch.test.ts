import { inspect } from 'node:util';
import {
  BackOff,
  CircuitBreaker,
  CircuitOpenError,
  loggingListener,
  perKey,
  RateLimiter,
  RetryBudget,
} from '@retrykit/core';
import { createRetryingFetch, defaultShouldRetry, HttpStatusError } from '@retrykit/http';
import {
  abortAfter,
  abortListeners,
  hang,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';
import { streamOf, stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const URL = 'http://127.0.0.1/';
const down = new TypeError('fetch failed');
const unreachable = () => Promise.reject(down);
const busy = (headers?) => () => new Response('busy', { status: 503, headers });

/** Makes one call on the fake clock, with every jittered delay at its lowest by default. */
async function call(options, replies, init?, random = 0) {
  jest.spyOn(Math, 'random').mockReturnValue(random);
  const [fetch, start] = [stubFetch(...replies), performance.now()];
  const outcome = await settle(createRetryingFetch({ ...options, fetch })(URL, init));
  return { ...outcome, calls: fetch.calls, times: fetch.times.map((time) => time - start) };
}

describe('delays and bounds', () => {
  test.each([
    [0, [0, 200, 600, 1400, 3000, 5400]],
    [0.99999, [0, 300, 900, 2100, 4500, 7500]],
  ])('by default are jittered by 20%%, within maxInterval (random %d)', async (random, times) => {
    expect((await call({}, [503], undefined, random)).times).toEqual(times);
  });

  test.each([
    [{ maxAttempts: ' False ', maxDuration: '1.5s' }, [0, 200, 600, 1400]],
    [{ maxAttempts: '3', initialInterval: '1s', exponentiationFactor: '1.5' }, [0, 800, 2000]],
    [{ maxDuration: 0 }, [0]],
    [{ backOff: BackOff.fixed('25s') }, [0, 25_000, 50_000]],
    [{ backOff: BackOff.fixed('1m'), maxDuration: false, maxAttempts: 2 }, [0, 60_000]],
    [{ backOff: BackOff.byError([[503, BackOff.of(7)]]) }, [0, 7]],
  ])('%j gives %j', async (options, times) =>
    expect((await call(options, [503])).times).toEqual(times),
  );

  test.each([
    ['0', {}, [0, 0]],
    ['soon 5', {}, [0, 200]],
    ['-1', {}, [0, 200]],
    ['', {}, [0, 200]],
    ['10', { backOff: BackOff.of(1) }, [0, 10_000]],
    ['10', { respectRetryAfter: 'false' }, [0, 200]],
    ['60', {}, [0]],
  ])('Retry-After: %j under %j gives %j', async (value, options, times) => {
    const outcome = await call(options, [busy({ 'retry-after': value }), 200]);
    expect([outcome.times, outcome.at]).toEqual([times, times.at(-1)]);
  });

  test.each([
    [429, [0, 30_000]],
    [503, [0, 200]],
  ])('the reset of a rate limit, with a %d, gives %j', async (status, times) => {
    const limited = () => new Response(null, { status, headers: { 'ratelimit-reset': '30' } });
    expect((await call({}, [limited, 200])).times).toEqual(times);
  });

  test.each(['0', 'Sun, 06 Nov 1994 08:49:37 GMT'])(
    'Retry-After: %s is obeyed once, and then the back-off takes over',
    async (value) => {
      const options = { maxAttempts: false, maxDuration: '3s' };
      const { times } = await call(options, [busy({ 'retry-after': value })]);
      expect(times).toEqual([0, 0, 400, 1200, 2800]);
    },
  );

  test('a drain in a wait gives the response at once', async () => {
    const { value, at } = await call({ drain: abortAfter(100) }, [busy()]);
    expect([await value.text(), at]).toEqual(['busy', 100]);
  });

  test('blank options are the defaults', async () => {
    const { times } = await call({ maxAttempts: '', maxDuration: ' ', attemptTimeout: '' }, [503]);
    expect(times).toHaveLength(6);
  });

  test('a request overrides options, adds listeners and guards, or turns retries off', async () => {
    const [shared, own] = [recorder(), recorder()];
    const options = { backOff: BackOff.of(5, 5), listeners: [shared] };
    const timesWith = async (retry, base = options) => (await call(base, [503], { retry })).times;
    expect(await timesWith({ maxAttempts: 2, listeners: [own] })).toEqual([0, 5]);
    expect([own.events.length, shared.events.length]).toEqual([6, 6]);
    expect(await timesWith({ maxAttempts: 2, initialInterval: 10 })).toEqual([0, 8]);
    expect(await timesWith({ backOff: BackOff.of(3) }, { maxInterval: 1 })).toEqual([0, 3]);
    expect([await timesWith(false), await timesWith(true)]).toEqual([[0], [0, 5, 10]]);
    const guards = [new RetryBudget({ ratio: 0, minPerSecond: 0 })];
    expect([await timesWith({ guards }), await timesWith({}, { guards })]).toEqual([[0], [0]]);
  });
});

describe('the idempotency check', () => {
  test.each([
    ...['GET', 'head', 'OPTIONS', 'query', 'put', 'DELETE'].map((method) => [{ method }, 2]),
    ...['POST', 'PATCH', 'PURGE'].map((method) => [{ method }, 1]),
    [{ method: 'POST', idempotencyKey: 'k' }, 2],
    [{ method: 'POST', idempotencyKey: 42 }, 2],
    [{ method: 'PATCH', headers: [['IDEMPOTENCY-KEY', 'k']], idempotencyKey: '' }, 2],
    [{ method: 'POST', idempotencyKey: ' ' }, 1],
    [{ method: 'POST', idempotencyKey: null }, 1],
    [{ method: 'POST', headers: { 'Idempotency-Key': ' ' } }, 1],
    [Object.create({ method: 'POST' }), 1],
    [new Request(URL, { method: 'POST' }), 1],
  ])('lets %j be sent %d times, whatever the failure and shouldRetry', async (init, count) => {
    for (const reply of [503, unreachable, hang]) {
      const options = { maxAttempts: 2, attemptTimeout: 50, shouldRetry: () => true };
      expect((await call(options, [reply], init)).calls).toHaveLength(count);
    }
  });

  test('isRepeatable replaces it, and may not answer with a promise', async () => {
    const isRepeatable = jest.fn(({ method }) => method === 'POST');
    const post = { method: 'post', headers: { a: 'b' } };
    expect((await call({ isRepeatable }, [503, 200], post)).calls).toHaveLength(2);
    expect(isRepeatable.mock.calls).toEqual([
      [{ method: 'POST', url: URL, headers: new Headers({ a: 'b' }) }],
    ]);
    expect((await call({ isRepeatable }, [503, 200])).calls).toHaveLength(1);
    const { error, calls } = await call({ isRepeatable: async () => false }, [503], post);
    expect([error.message, calls]).toEqual([expect.stringMatching(/^isRepeatable failed/), []]);
  });

  test('passes on what it does not know, without its own options, and leaves init alone', async () => {
    const init = Object.freeze({ idempotencyKey: ' k ', retry: {}, dispatcher: 'mine' });
    const { calls } = await call({}, [200], init);
    expect(Object.keys(calls[0].init)).toEqual(['dispatcher', 'headers']);
    expect(calls[0].init.headers).toEqual({ 'idempotency-key': 'k' });
  });

  test('passes on untouched a body that will be sent only once', async () => {
    const body = streamOf('a').stream;
    for (const init of [{ method: 'POST' }, { method: 'PUT', retry: false }]) {
      expect((await call({}, [200], { ...init, body })).calls[0].init.body).toBe(body);
    }
  });
});

describe('shouldRetry', () => {
  test('by default takes 408, 425, 429 and 5xx, but no final outcome of a Restate handler', () => {
    const accepts = (status, headers?) =>
      defaultShouldRetry({ kind: 'response', status, headers: new Headers(headers) });
    const statuses = [304, 400, 404, 408, 409, 425, 429, 470, 499, 500, 599, 600];
    expect(statuses.filter((status) => accepts(status))).toEqual([408, 425, 429, 500, 599]);
    expect(accepts(503, { 'x-restate-error-source': 'Invocation' })).toBe(false);
  });

  test.each([
    [500, { 'x-should-retry': 'false' }, 'GET', 1],
    [500, { 'stripe-should-retry': 'False' }, 'GET', 1],
    [500, { 'x-should-retry': 'maybe' }, 'GET', 6],
    [409, { 'x-should-retry': 'true' }, 'GET', 6],
    [409, { 'stripe-should-retry': 'true' }, 'GET', 6],
    [409, { 'x-should-retry': 'true' }, 'POST', 1],
  ])('answers a %d with %j to a %s with %d attempts', async (status, headers, method, count) => {
    const { calls } = await call({}, [() => new Response(null, { status, headers })], { method });
    expect(calls).toHaveLength(count);
  });

  const refused = () => Promise.reject(new TypeError('', { cause: { code: 'ECONNREFUSED' } }));

  test.each([
    ['a timeout', [hang, 409, 409, 200], 'k', 200],
    ['a lost answer and a refused connection', [unreachable, refused, 409, 200], 'k', 200],
    ['nothing', [409, 200], 'k', 409],
    ['a refused connection', [refused, 409, 200], 'k', 409],
    ['a lost answer and then a real one', [unreachable, 503, 409, 200], 'k', 409],
    ['a lost answer with no key', [unreachable, 409, 200], undefined, 409],
  ])('takes a 409 after %s for "in progress", or not', async (_past, replies, key, status) => {
    const init = { method: 'PUT', idempotencyKey: key };
    for (const shouldRetry of [undefined, (failure) => defaultShouldRetry(failure)]) {
      const { value } = await call({ attemptTimeout: 50, shouldRetry }, replies, init);
      expect(value.status).toBe(status);
    }
  });

  test('a custom one sees each failure with its text, and no success', async () => {
    const shouldRetry = jest.fn(() => true);
    await call({ shouldRetry }, [busy({ a: 'b' }), unreachable, 404, 200]);
    expect(shouldRetry.mock.calls).toEqual([
      [{ kind: 'response', status: 503, headers: expect.any(Headers), body: 'busy' }, 0],
      [{ kind: 'network', error: down }, 1],
      [{ kind: 'response', status: 404, headers: expect.any(Headers), body: undefined }, 2],
    ]);
    expect(performance.now()).toBe(1400);
  });

  test.each([
    [
      'at most 64 KiB',
      () => ['é'.repeat(20_000), 'é'.repeat(20_000), 'end'],
      'é'.repeat(32_768),
      0,
    ],
    [
      'exactly 64 KiB without waiting',
      () => ['x'.repeat(65_536), wait(5000).then(() => 'y')],
      'x'.repeat(65_536),
      0,
    ],
    ['for at most 1 second', () => ['early', wait(1001).then(() => 'late')], 'early', 1000],
    ['a character that is split', () => [Buffer.from([0xc3]), Buffer.from([0xa9])], 'é', 0],
  ])('reads %s, and the caller still gets all of the body', async (_limit, makeParts, seen, at) => {
    const [shouldRetry, parts] = [jest.fn(() => false), makeParts()];
    const outcome = await call({ shouldRetry }, [
      () => new Response(streamOf(...parts).stream, { status: 500 }),
    ]);
    expect([shouldRetry.mock.calls[0][0].body, outcome.at]).toEqual([seen, at]);
    const whole = Buffer.concat((await Promise.all(parts)).map((part) => Buffer.from(part)));
    expect(await outcome.value.text()).toBe(whole.toString());
  });

  test('is asked about a response whose body breaks, which the caller finds broken', async () => {
    const shouldRetry = jest.fn(() => false);
    const { value } = await call({ shouldRetry }, [
      () => new Response(streamOf('a', down).stream, { status: 500 }),
    ]);
    expect(shouldRetry.mock.calls).toEqual([
      [expect.objectContaining({ status: 500, body: 'a' }), 0],
    ]);
    await expect(value.text()).rejects.toBe(down);
  });

  test.each([503, unreachable])('that breaks ends the call, naming itself (%#)', async (reply) => {
    const { error, calls } = await call({ shouldRetry: async () => true }, [reply]);
    expect(error.message).toMatch(/shouldRetry\)? failed.*promise/);
    expect([error.cause.name, calls.length]).toEqual([
      reply === 503 ? 'HttpStatusError' : 'TypeError',
      1,
    ]);
  });
});

describe('responses', () => {
  const withStream = (source, status) => () => new Response(source.stream, { status });

  test('the last outcome wins, untouched', async () => {
    expect((await call({ maxAttempts: 2 }, [503, unreachable])).error).toBe(down);
    expect(await call({ maxAttempts: 1 }, [() => Promise.reject()])).toHaveProperty(
      'error',
      undefined,
    );
    const last = new Response('busy', { status: 503 });
    expect((await call({ maxAttempts: 2 }, [unreachable, () => last])).value).toBe(last);
    expect(last.bodyUsed).toBe(false);
  });

  test.each([{}, { shouldRetry: () => true }])(
    'a replaced one is cancelled (%j)',
    async (options) => {
      const source = streamOf('a', hang());
      expect((await call(options, [withStream(source, 503), 200])).value.status).toBe(200);
      expect(source.cancelled).toBe(true);
    },
  );

  test.each([hang, unreachable])(
    'the retry goes ahead whatever cancel() does (%#)',
    async (cancel) => {
      const reply = () => new Response(new ReadableStream({ cancel }), { status: 503 });
      expect((await call({}, [reply, 200])).value.status).toBe(200);
    },
  );

  test.each([200, 503])(
    'a %d that comes after its attempt timed out is cancelled, unread',
    async (status) => {
      const [source, shouldRetry] = [streamOf('a'), jest.fn(() => true)];
      const late = () => wait(900).then(withStream(source, status));
      const { value } = await call({ attemptTimeout: 100, shouldRetry, bufferResponse: true }, [
        late,
        204,
      ]);
      expect([value.status, source.cancelled, shouldRetry.mock.calls.length]).toEqual([
        204,
        true,
        1,
      ]);
    },
  );

  test('waiting for shouldRetry’s text never uses up attemptTimeout', async () => {
    const slow = () => wait(40).then(withStream(streamOf(hang()), 409));
    const { value, at } = await call({ attemptTimeout: 100, shouldRetry: () => false }, [slow]);
    expect([value.status, at]).toEqual([409, 70]);
  });

  test('shouldRetry is not asked about a response whose call was aborted as it was read', async () => {
    const [shouldRetry, controller] = [jest.fn(), new AbortController()];
    setTimeout(() => controller.abort(), 100);
    await call({ shouldRetry }, [withStream(streamOf(hang()), 503)], { signal: controller.signal });
    expect(shouldRetry).not.toHaveBeenCalled();
  });

  test('bufferResponse reads no body that is about to be retried', async () => {
    const { value } = await call({ bufferResponse: true }, [
      withStream(streamOf(hang()), 503),
      200,
    ]);
    expect(value.status).toBe(200);
  });

  test.each([{}, { attemptTimeout: 50 }])(
    'an abort in a wait cancels the one held (%j)',
    async (options) => {
      const [source, controller] = [streamOf('a', hang()), new AbortController()];
      setTimeout(() => controller.abort('stop'), 100);
      const outcome = await call(options, [withStream(source, 503)], { signal: controller.signal });
      expect(outcome).toMatchObject({ error: 'stop', at: 100, times: [0] });
      expect([source.cancelled, abortListeners(controller.signal)]).toEqual([true, 0]);
    },
  );

  test('attempts that fail, time out or have no body leave nothing on the signal', async () => {
    const { signal } = new AbortController();
    await call({ attemptTimeout: 50 }, [unreachable, hang, busy(), 204], { signal });
    expect(abortListeners(signal)).toBe(0);
  });

  test('a Request’s signal cancels the call, unless init takes it away', async () => {
    const request = new Request(URL, { signal: AbortSignal.abort('stop') });
    const fetch = createRetryingFetch({ fetch: stubFetch(200) });
    await expect(fetch(request)).rejects.toBe('stop');
    await expect(fetch(request, { signal: null })).resolves.toMatchObject({ status: 200 });
  });
});

describe('listeners and guards', () => {
  test('see a 404 as a result, and a 503 as a failure even if it cannot be retried', async () => {
    const [listener, breaker] = [recorder(), new CircuitBreaker({ minimumCalls: 2 })];
    const options = { listeners: [listener], guards: [breaker] };
    await call(options, [404]);
    const { value } = await call(options, [busy({ 'set-cookie': 'secret' })], { method: 'POST' });
    expect([value.status, breaker.state]).toEqual([503, 'open']);
    const [found, failed] = listener.calls.map(({ state }) => state);
    expect([found.successful, found.operationName]).toEqual([true, 'HTTP GET']);
    expect(failed.lastException).toBeInstanceOf(HttpStatusError);
    expect([String(failed.lastException), failed.lastException.status]).toEqual([
      'HttpStatusError: HTTP 503',
      503,
    ]);
    expect(inspect(failed.lastException)).not.toContain('secret');
    expect((await call(options, [200])).error).toBeInstanceOf(CircuitOpenError);
  });

  test('a breaker that opens during the wait leaves the caller the response, readable', async () => {
    const breaker = new CircuitBreaker({ minimumCalls: 2 });
    setTimeout(() => breaker.execute(unreachable).catch(() => {}), 100);
    const { value, times } = await call({ guards: [breaker] }, [busy()]);
    expect([await value.text(), times]).toEqual(['busy', [0]]);
  });

  test.each([
    ['large', () => ['x'.repeat(300_000), 'end']],
    ['slow', () => ['x', hang()]],
  ])('a body too %s to keep through that wait never passes for whole', async (_size, parts) => {
    const [breaker, source] = [new CircuitBreaker({ minimumCalls: 2 }), streamOf(...parts())];
    setTimeout(() => breaker.execute(unreachable).catch(() => {}), 100);
    const reply = () => new Response(source.stream, { status: 503 });
    const { value } = await call({ guards: [breaker] }, [reply]);
    await expect(value.text()).rejects.toThrow('dropped during the wait');
    expect([value.status, source.cancelled]).toEqual([503, true]);
  });

  test('with a RateLimiter, 20 callers meet one 429 and come back spread out', async () => {
    const limited = () => new Response(null, { status: 429, headers: { 'retry-after': '5' } });
    const fetch = stubFetch(() => (performance.now() < 5000 ? limited() : new Response()));
    const retrying = createRetryingFetch({ fetch, guards: [new RateLimiter()] });
    const calls = Array.from({ length: 20 }, (_, index) =>
      wait(index * 10).then(() => retrying(URL)),
    );
    expect((await settle(Promise.all(calls))).value.filter(({ ok }) => ok)).toHaveLength(20);
    const gaps = fetch.times.slice(1).map((time, index) => time - fetch.times[index]);
    expect([gaps.length, gaps[0], Math.min(...gaps) > 200]).toEqual([20, 5000, true]);
  });

  test('with perKey, a sick host does not block a healthy one', async () => {
    const breakers = perKey(() => new CircuitBreaker({ minimumCalls: 2 }));
    const fetch = stubFetch(
      (url) => new Response(null, { status: url.includes(':1/') ? 503 : 200 }),
    );
    const retrying = createRetryingFetch({ fetch, guards: [breakers] });
    await settle(retrying('http://127.0.0.1:1/a'));
    await expect(retrying('http://127.0.0.1:1/b?c')).rejects.toThrow(CircuitOpenError);
    expect((await retrying('http://127.0.0.1:2/a')).status).toBe(200);
    expect(breakers.entries().map(([key]) => key)).toEqual([
      'http://127.0.0.1:1',
      'http://127.0.0.1:2',
    ]);
  });

  test('no log line quotes what fetch said about the URL, not even an outer run’s', async () => {
    const lines = [];
    const listeners = [
      loggingListener({ warn: (line) => lines.push(line), error: (line) => lines.push(line) }),
    ];
    const cause = { code: 'ECONNRESET' };
    const errors = [new TypeError('?token=secret', { cause }), new DOMException('?token=secret')];
    const fetch = stubFetch(...errors.map((error) => () => Promise.reject(error)));
    const retrying = createRetryingFetch({ fetch, listeners, name: 'api', backOff: BackOff.of(1) });
    const { error } = await settle(
      templateOf({}, { listeners, retryNested: false }).invoke(() =>
        retrying(`${URL}?token=secret`),
      ),
    );
    expect([error, error.message]).toEqual([errors[1], '?token=secret']);
    expect(lines).toEqual([
      'api failed on attempt 1, retrying in 1 ms: TypeError: request failed (ECONNRESET)',
      'api gave up (exhausted) after 2 attempts: Error: request failed',
      'anonymous gave up (not-retryable) after 1 attempt: Error: request failed. ' +
        'An inner run had used up its own retries',
    ]);
  });
});

describe('bad options', () => {
  test.each([
    [{ maxAttempts: 0 }, 'maxAttempts must be a whole number from 1, but got 0'],
    [{ maxAttempts: true }, 'maxAttempts must'],
    [{ maxDuration: 'long' }, 'maxDuration must'],
    [{ initialInterval: -1 }, 'initialInterval must'],
    [{ exponentiationFactor: 0.5 }, 'exponentiationFactor must'],
    [{ maxInterval: NaN }, 'maxInterval must'],
    [{ respectRetryAfter: 'yes' }, 'respectRetryAfter must'],
    [{ maxReplayBytes: '8 MiB' }, 'maxReplayBytes must'],
    [{ attemptTimeout: 0 }, 'attemptTimeout must'],
    [{ shouldRetry: [503] }, 'shouldRetry must'],
    [{ timeout: 2 }, /has no option "timeout".*attemptTimeout.*maxDuration/],
    [
      { signal: AbortSignal.abort() },
      /^(createRetryingFetch|retry) has no option "signal".*Use drain/,
    ],
    [{ includes: [409] }, /has no option "includes".*Use shouldRetry/],
    [{ jitter: 10 }, /has no option "jitter".*Use backOff/],
    [
      { backOff: BackOff.of(), maxInterval: 1 },
      'backOff cannot be combined with maxInterval (given 1): the back-off',
    ],
    ['3', 'takes an object of options'],
  ])('%j fails on creation and on a request', async (options, message) => {
    expect(() => createRetryingFetch(options)).toThrow(message);
    await expect(
      createRetryingFetch({ fetch: stubFetch(200) })(URL, { retry: options }),
    ).rejects.toThrow(message);
  });

  test.each([{}, NaN, 'a\r\nx-admin: 1', 'ключ'])(
    'the idempotencyKey %j is refused',
    async (idempotencyKey) => {
      const { error, calls } = await call({}, [200], { idempotencyKey });
      expect([error.message, calls]).toEqual([
        expect.stringMatching(/^idempotencyKey must be .*text/),
        [],
      ]);
    },
  );
});

test('under attemptTimeout, the caller’s abort still reaches a body that is read later', async () => {
  const [stub, controller] = [stubFetch(() => new Response('body')), new AbortController()];
  const fetch = createRetryingFetch({ fetch: stub, attemptTimeout: 50 });
  const response = await fetch('http://127.0.0.1/', { signal: controller.signal });
  controller.abort();
  expect([response.status, stub.calls[0].init.signal.aborted]).toEqual([200, true]);
});
