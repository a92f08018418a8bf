import { createRetryingFetch } from '@retrykit/http';
import { abortAfter, hang, recorder, settle, useFakeClock } from '@retrykit/test-support';
import { streamOf, stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const STOCK = 'http://127.0.0.1/stock';

async function send(input, init, options, ...replies) {
  const fetch = stubFetch(...replies);
  const outcome = await settle(
    createRetryingFetch({ maxAttempts: 2, ...options, fetch })(input, init),
  );
  return { ...outcome, calls: fetch.calls };
}

test.each([
  [STOCK, { code: 'UND_ERR_INVALID_ARG' }, 1],
  [STOCK, { message: 'bad port' }, 1],
  [STOCK, { code: 'NOT_UND_ERR_INVALID_ARG' }, 2],
  [STOCK, { code: 'UND_ERR_INVALID_ARGUMENT' }, 2],
  [STOCK, { message: 'behind a bad port' }, 2],
  [STOCK, { message: 'Invalid URL' }, 2],
  [STOCK, { code: Symbol() }, 2],
  ['/stock', { message: 'Invalid URL' }, 1],
  ['/go?to=http://127.0.0.1/', { code: 'ECONNRESET' }, 2],
  [new Request(STOCK), { code: 'ECONNRESET' }, 2],
])(
  'even under a rule that wants every retry, %s that fails with %j is sent %d times',
  async (input, cause, times) => {
    const fail = () => Promise.reject(new TypeError('fetch failed', { cause }));
    const { calls, error } = await send(input, {}, { shouldRetry: () => true }, fail);
    expect([calls.length, error.cause]).toEqual([times, cause]);
  },
);

test.each([
  [{ idempotencyKey: 'not-null' }, 'not-null'],
  [{ idempotencyKey: 'null-1' }, 'null-1'],
  [{ idempotencyKey: 'k\n' }, 'k'],
  [{ headers: { 'idempotency-key': ' null ' } }, null],
])('%j sends the key %j, and another header may say "null"', async (init, key) => {
  const headers = { origin: 'null', ...init.headers };
  const { calls } = await send(STOCK, { ...init, headers }, {}, 200);
  const sent = new Headers(calls[0].init.headers);
  expect([sent.get('idempotency-key'), sent.get('origin')]).toEqual([key, 'null']);
});

test('a bad signal is named', async () =>
  expect((await send(STOCK, { signal: {} }, {}, 200)).error.message).toMatch(/^signal must be/));

test('a gate that throws is reported with its own error alone', async () => {
  const fault = new Error('bug');
  const isRepeatable = () => {
    throw fault;
  };
  const { error } = await send(STOCK, {}, { isRepeatable }, 200);
  expect([error.errors, error.cause]).toEqual([[fault], fault]);
});

test('a relative URL has no origin to give to guards', async () => {
  const admit = jest.fn(() => ({ settle() {} }));
  const { value } = await send('/stock', {}, { guards: [{ admit }] }, 200);
  expect([value.status, admit.mock.calls[0][1].key]).toEqual([200, undefined]);
});

test('a bound is off for "false" alone', () => {
  const accepts = (maxAttempts) => {
    try {
      return Boolean(createRetryingFetch({ maxAttempts }));
    } catch {
      return false;
    }
  };
  expect(['false', 'not false', 'false!', ['false']].map(accepts)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

describe('a body', () => {
  const put = (body) => ({ method: 'PUT', body, duplex: 'half' });

  test('that is a stream with no async iterator, as in Safari, is recorded too', async () => {
    const { stream } = streamOf('a', 'b');
    Object.defineProperty(stream, Symbol.asyncIterator, { value: undefined });
    const texts = [];
    const read = async (_input, { body }) => (
      texts.push(await new Response(body).text()),
      new Response(null, { status: 503 })
    );
    await send(STOCK, put(stream), {}, read);
    expect(texts).toEqual(['ab', 'ab']);
  });

  test('that a Request holds as a stream is sent before it ends', async () => {
    const { value } = await send(
      new Request(STOCK, put(streamOf('a', hang()).stream)),
      {},
      {},
      200,
    );
    expect(value.status).toBe(200);
  });

  test('that a Request holds does not bring back a Content-Type that was left out', async () => {
    const { calls } = await send(new Request(STOCK, put('text')), { headers: {} }, {}, 200);
    const sent = new Request(calls[0].input, calls[0].init);
    expect([await sent.text(), sent.headers.get('content-type')]).toEqual(['text', null]);
  });
});

describe('a response', () => {
  const refusing = { 'x-should-retry': 'false' };

  test.each([
    [400, refusing, undefined, [true]],
    [500, {}, () => false, [true]],
    [500, refusing, undefined, [false]],
    [500, refusing, () => true, [false, false]],
  ])(
    'of %d with %j under shouldRetry %p is successful: %j',
    async (status, headers, shouldRetry, expected) => {
      const listener = recorder();
      await send(
        STOCK,
        {},
        { shouldRetry, listeners: [listener] },
        () => new Response(null, { status, headers }),
      );
      const heard = listener.calls.filter(({ method }) => method === 'onRetryableExecution');
      expect(heard.map(({ state }) => state.successful)).toEqual(expected);
    },
  );

  const busy = (source) => () => new Response(source.stream, { status: 503 });

  test('whose body stalls is cancelled as the retry starts', async () => {
    const source = streamOf(hang());
    const check = () => new Response(null, { status: source.cancelled ? 200 : 400 });
    const slowly = async () => (await new Promise((resolve) => setTimeout(resolve, 1)), check());
    expect((await send(STOCK, {}, {}, busy(source), slowly)).value.status).toBe(200);
  });

  test('is cancelled if the call was aborted while shouldRetry waited for its text', async () => {
    const source = streamOf(hang());
    await send(STOCK, { signal: abortAfter(5) }, { shouldRetry: () => true }, busy(source));
    expect(source.cancelled).toBe(true);
  });

  test('that is returned after a wait does not pass a broken body for an empty one', async () => {
    const { value } = await send(
      STOCK,
      {},
      { drain: abortAfter(5) },
      busy(streamOf(new Error('cut'))),
    );
    await expect(value.text()).rejects.toThrow('dropped during the wait');
  });

  test('that was buffered has a clone that a client may replace', async () => {
    const { value } = await send(STOCK, {}, { bufferResponse: true }, () => new Response('ok'));
    expect(Object.assign(value, { clone: hang }).clone).toBe(hang);
  });
});

test('a member of init that only the wrapped fetch knows is passed on, but ours are not', async () => {
  const fetch = jest.fn(async () => new Response());
  const init = { next: { revalidate: 5 }, retry: true, idempotencyKey: null };
  await createRetryingFetch({ fetch })('http://a.test/', init);
  expect(fetch.mock.calls[0][1]).toStrictEqual({ next: { revalidate: 5 } });
});

test('a Request that moves to a target keeps its settings, and undefined in init is absent', async () => {
  const request = new Request('http://a.test/x', { method: 'DELETE', redirect: 'manual' });
  const targets = ['http://a.test', 'http://b.test'];
  const init = { method: undefined, redirect: undefined };
  const { calls } = await send(request, init, { targets }, 503, 200);
  const sent = calls.map((call) => new Request(call.input, call.init));
  expect(sent.map(({ method, url, redirect }) => `${method} ${url} ${redirect}`)).toEqual([
    'DELETE http://a.test/x manual',
    'DELETE http://b.test/x manual',
  ]);
});

test('a retry has the headers that its Request had at the call', async () => {
  const request = new Request(STOCK, { headers: { tenant: 'a' } });
  const change = () => (request.headers.set('tenant', 'b'), new Response(null, { status: 503 }));
  const { calls } = await send(request, {}, {}, change, 200);
  expect([calls[0].input === request, calls[1].input.headers.get('tenant')]).toEqual([true, 'a']);
});

test('what a wrapper adds to the headers of one attempt is not in the next', async () => {
  const sign = (_input, { headers }) => {
    headers.append('signature', 's');
    return new Response(null, { status: 503 });
  };
  const { calls } = await send(STOCK, { headers: new Headers() }, {}, sign);
  expect(calls.map(({ init }) => init.headers.get('signature'))).toEqual(['s', 's']);
});

test.each([
  [
    { 'Idempotency-Key': 'old', A: '1' },
    { A: '1', 'idempotency-key': 'k' },
  ],
  [undefined, { 'idempotency-key': 'k' }],
])('with the headers %j, a wrapper that spreads them keeps the key', async (headers, spread) => {
  const { calls } = await send(STOCK, { headers, idempotencyKey: 'k' }, {}, 200);
  expect({ ...calls[0].init.headers }).toEqual(spread);
});

test.each([
  ['a Request', (headers) => [new Request(STOCK, { method: 'POST', headers })]],
  ['a Headers', (headers) => [STOCK, { method: 'POST', headers: new Headers(headers) }]],
  ['a list', (headers) => [STOCK, { method: 'POST', headers: Object.entries(headers) }]],
])('a key in %s is where a wrapper that replaces the headers finds it', async (_kind, given) => {
  const [input, init] = given({ 'Idempotency-Key': 'k', A: '1' });
  const { calls } = await send(input, init, {}, 503);
  const spread = calls.map((call) => ({ ...call.init.headers }));
  expect(spread).toEqual(Array(2).fill({ 'idempotency-key': 'k', a: '1' }));
});

test('a key that looks like a bug is taken out of a Request', async () => {
  const request = new Request(STOCK, { method: 'POST', headers: { 'idempotency-key': 'null' } });
  const { calls } = await send(request, {}, {}, 503);
  expect(calls.map(({ input }) => input.headers.get('idempotency-key'))).toEqual([null]);
});

test.each([
  ['a URL', STOCK, undefined],
  ['a Request', new Request(STOCK), true],
])(
  'only the retry of %s tells a fetch that caches to ask again',
  async (_kind, input, keepalive) => {
    const { calls } = await send(input, undefined, {}, 503, 200);
    expect(calls[0].init).toEqual({});
    expect([calls[1].init.signal.aborted, calls[1].init.keepalive]).toEqual([false, keepalive]);
  },
);

test.each([Buffer.from('abc'), new Uint8Array([97, 98, 99]).buffer])(
  'a user’s own fetch gets bytes as bytes, as they were at the call (%#)',
  async (body) => {
    const change = () => (
      new Uint8Array(body.buffer ?? body, body.byteOffset, 3).fill(0),
      new Response(null, { status: 503 })
    );
    const { calls } = await send(STOCK, { method: 'PUT', body }, {}, change);
    expect(calls.map(({ init }) => Buffer.from(init.body).toString())).toEqual(['abc', 'abc']);
  },
);

test('an unkeyed body that waits for a guard is sent as it was at the call', async () => {
  const [body, fetch] = [new URLSearchParams('a=1'), stubFetch(200)];
  const guards = [{ admit: async () => ({ settle() {} }) }];
  const call = createRetryingFetch({ fetch, guards })(STOCK, { method: 'POST', body });
  body.set('a', '2');
  await call;
  expect(String(fetch.calls[0].init.body)).toBe('a=1');
});
