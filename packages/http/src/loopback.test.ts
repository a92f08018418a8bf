import { once } from 'node:events';
import { createServer } from 'node:https';
import { Readable } from 'node:stream';
import { CircuitBreaker } from '@retrykit/core';
import ky from 'ky';
import { ofetch } from 'ofetch';
import OpenAI from 'openai';
import { Agent, fetch as undiciFetch } from 'undici';
import { collectGarbage, flaky, recorder, templateOf, wait } from '@retrykit/test-support';
import { fastFetch, serve, streamOf } from '@retrykit/test-support/http';
import { until } from '@retrykit/test-support/until';
import selfSigned from '../test/fixtures/self-signed.json';

test('a keyless POST that the server acts on before it resets is seen once', async () => {
  const { url, requests } = await serve('reset', 200);
  await expect(fastFetch()(url, { method: 'POST', body: 'pay' })).rejects.toThrow('fetch failed');
  expect(requests).toHaveLength(1);
});

test.each([
  ['undefined', { headers: { 'Idempotency-Key': undefined, Authorization: undefined } }],
  ['null', { headers: { 'Idempotency-Key': null, Authorization: null } }],
  ['undefined in a pair', { headers: [['idempotency-key', undefined]] }],
  ['undefined in Headers', { headers: new Headers({ 'Idempotency-Key': undefined }) }],
  ['a promise', { headers: { 'Idempotency-Key': Promise.resolve('k') } }],
  ['false', { headers: { 'Idempotency-Key': false } }],
  ['undefined as text', { idempotencyKey: `${undefined}` }],
])('a POST whose key is %s is sent once, without it', async (_key, init) => {
  const { url, requests } = await serve(503);
  await fastFetch()(url, { method: 'POST', ...init });
  const sent = requests.map(({ headers }) => [headers['idempotency-key'], headers.authorization]);
  expect(sent).toEqual([[undefined, undefined]]);
});

test.each(['reset', 'hang'])(
  'a keyed POST that meets a %s waits out "in progress" for the real answer',
  async (loss) => {
    const { url } = await serve(loss, 409, 409, 201);
    const init = { method: 'POST', idempotencyKey: 'order-7' };
    expect((await fastFetch({ attemptTimeout: 250 })(url, init)).status).toBe(201);
  },
);

describe('a failure that would only happen again is not retried:', () => {
  const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();

  async function attemptsOf(url, init?) {
    const send = jest.fn(fetch);
    await expect(fastFetch({ fetch: send })(url, init)).rejects.toThrow('fetch failed');
    return send.mock.calls.length;
  }

  test.each([
    ['a redirect loop', redirectTo('/'), {}],
    ['a redirect that was ruled out', redirectTo('/'), { redirect: 'error' }],
    ['a redirect to another scheme', redirectTo('ftp://127.0.0.1/'), {}],
    ['a redirect to no URL', redirectTo('http://['), {}],
    ['an integrity mismatch', 200, { integrity: `sha256-${'A'.repeat(43)}=` }],
  ])('%s', async (_kind, reply, init) =>
    expect(await attemptsOf((await serve(reply)).url, init)).toBe(1),
  );

  test('a bad certificate, or a server that does not speak TLS', async () => {
    const server = createServer(selfSigned);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const attempts = await attemptsOf(`https://127.0.0.1:${server.address().port}/`);
    server.close();
    const { url } = await serve(200);
    expect([attempts, await attemptsOf(url.replace('http', 'https'))]).toEqual([1, 1]);
  });
});

test('a call that waits holds no connection of undici’s pool', async () => {
  const later = (response) => response.writeHead(503, { 'retry-after': 50 }).end('x'.repeat(2e5));
  const { url } = await serve(later, later, later, 200);
  const [dispatcher, controller] = [new Agent({ connections: 3 }), new AbortController()];
  const onBackOff = jest.fn();
  const fetch = fastFetch({ fetch: undiciFetch, listeners: [{ onBackOff }] });
  const init = { dispatcher, signal: controller.signal };
  const waiting = Promise.allSettled([1, 2, 3].map(() => fetch(url, init)));
  await until(() => onBackOff.mock.calls.length === 3);
  const healthy = await fetch(url, { dispatcher, signal: AbortSignal.timeout(5000) });
  expect(await healthy.text()).toBe('ok');
  controller.abort();
  await Promise.all([waiting, dispatcher.destroy()]);
});

test('a relative URL is retried if the wrapped fetch resolves it', async () => {
  const { url, requests } = await serve('reset');
  const resolving = (path, init) => fetch(new URL(path, url), init);
  await expect(fastFetch({ fetch: resolving })('/stock')).rejects.toThrow('fetch failed');
  expect(requests).toHaveLength(6);
});

describe('as the global fetch', () => {
  const native = fetch;
  afterEach(() => void (globalThis.fetch = native));

  test.each([
    ['alone', (inner) => inner],
    ['under another', () => fastFetch()],
    [
      'under a wrapper that makes a Request',
      (inner) => (input, init) => inner(new Request(input, init)),
    ],
    [
      'under a wrapper that awaits',
      (inner) => (input, init) => wait(1).then(() => inner(input, { ...init })),
    ],
  ])('%s it makes its attempts once', async (_place, wrap) => {
    const { url, requests } = await serve(503);
    globalThis.fetch = fastFetch();
    globalThis.fetch = wrap(fetch);
    expect([(await fetch(url)).status, requests.length]).toEqual([503, 6]);
  });

  test('another retrying fetch goes through the fetch that it wraps', async () => {
    const { url, requests } = await serve(503, 200);
    const withAuth = (input, init) => native(input, { ...init, headers: { authorization: 'a' } });
    globalThis.fetch = fastFetch({ fetch: withAuth });
    await fastFetch()(url);
    expect(requests.map(({ headers }) => headers.authorization)).toEqual(['a', 'a']);
  });

  test('it still uses a mock that is installed later', async () => {
    const retrying = (globalThis.fetch = fastFetch());
    globalThis.fetch = jest.fn(async () => new Response('mocked'));
    expect(await (await retrying('http://127.0.0.1/', { method: 'PUT' })).text()).toBe('mocked');
    expect(fetch).toHaveBeenCalledWith('http://127.0.0.1/', { method: 'PUT' });
  });
});

test('a server that is always busy gives a readable 503', async () => {
  const { url, requests } = await serve(503);
  const response = await fastFetch()(url);
  expect([response.status, await response.text(), requests.length]).toEqual([503, 'busy', 6]);
});

test.each([{}, { shouldRetry: () => true }])(
  'an endless error body is dropped (%j)',
  async (options) => {
    let [bytesSent, isClosed] = [0, false];
    function* endless() {
      for (;;) yield Buffer.alloc(65_536, (bytesSent += 65_536));
    }
    const flood = (response) =>
      Readable.from(endless()).pipe(response.writeHead(503).on('close', () => (isClosed = true)));
    const { url } = await serve(flood, 200);
    expect(await (await fastFetch(options)(url)).text()).toBe('ok');
    await until(() => isClosed);
    expect(bytesSent).toBeLessThan(64 * 2 ** 20);
  },
);

describe('a response whose body is cut', () => {
  test('fails its reader by default, and is never spliced with another', async () => {
    const { url, requests } = await serve('cut', 200);
    await expect((await fastFetch()(url)).text()).rejects.toThrow('terminated');
    expect(requests).toHaveLength(1);
  });

  test('is fetched again whole under bufferResponse, if the idempotency check allows', async () => {
    const { url, requests } = await serve('cut', 200, 'cut');
    const fetch = fastFetch({ bufferResponse: true });
    expect(await (await fetch(url)).text()).toBe('ok');
    await expect(fetch(url, { method: 'POST' })).rejects.toThrow('terminated');
    expect(requests).toHaveLength(3);
  });
});

test.each([{ bufferResponse: true }, { shouldRetry: () => false }])(
  'a response that was read under %j is still the response that came',
  async (options) => {
    const redirect = (response) => response.writeHead(302, { location: '/moved' }).end();
    const odd = (response) =>
      response.writeHead(999, 'Odd', { 'set-cookie': ['a', 'b'] }).end('text');
    const { url } = await serve(redirect, odd, 304);
    const response = await fastFetch(options)(url);
    collectGarbage();
    await wait(5);
    for (const each of [response, response.clone()]) {
      const { status, statusText, ok, redirected, type } = each;
      expect([status, statusText, ok, redirected, type]).toEqual([
        999,
        'Odd',
        false,
        true,
        'basic',
      ]);
      expect([each.url, each.headers.getSetCookie(), await each.text()]).toEqual([
        `${url}moved`,
        ['a', 'b'],
        'text',
      ]);
    }
    expect((await fastFetch(options)(url)).body).toBeNull();
  },
);

describe('attemptTimeout', () => {
  test.each([undefined, new AbortController().signal])(
    'closes a stalled request, and retries it',
    async (signal) => {
      let isClosed = false;
      const { url } = await serve((response) => response.on('close', () => (isClosed = true)), 200);
      expect(await (await fastFetch({ attemptTimeout: 250 })(url, { signal })).text()).toBe('ok');
      await until(() => isClosed);
    },
  );

  test('never cuts a body that is read later', async () => {
    const { url } = await serve((response) =>
      response.write('a', () => setTimeout(() => response.end('b'), 350)),
    );
    expect(await (await fastFetch({ attemptTimeout: 250 })(url)).text()).toBe('ab');
  });
});

test.each([{}, { attemptTimeout: '1m' }, { attemptTimeout: '1m', shouldRetry: () => false }])(
  'the caller’s signal cuts a body that is read later (%j)',
  async (options) => {
    const { url } = await serve((response) => response.writeHead(404).write('x'.repeat(70_000)));
    const controller = new AbortController();
    const response = await fastFetch(options)(url, { signal: controller.signal });
    const text = response.text();
    collectGarbage();
    await wait(5);
    controller.abort();
    await expect(text).rejects.toMatchObject({ name: 'AbortError' });
  },
);

test('an abort during a request is not retried, and its reason stays readable in logs', async () => {
  const [controller, reason, listener] = [
    new AbortController(),
    new Error('shutting down'),
    recorder(),
  ];
  const { url, requests } = await serve(() => controller.abort(reason));
  await expect(
    fastFetch({ listeners: [listener] })(url, { signal: controller.signal }),
  ).rejects.toBe(reason);
  expect([requests.length, listener.events]).toEqual([1, ['onRetryPolicyInterruption:0']]);
});

test.each([undefined, { method: 'GET' }])(
  'a Request’s referrer is kept only if init is empty, as the standard says (%j)',
  async (init) => {
    const { url, requests } = await serve(200);
    const request = new Request(url, { referrer: `${url}page`, referrerPolicy: 'origin' });
    // Plain fetch is no yardstick here: Node 24's forgets it in both cases.
    await fastFetch()(request, init);
    expect(requests.map(({ headers }) => headers.referer)).toEqual([init ? undefined : url]);
  },
);

test('the message of an attempt timeout stays readable in logs', async () => {
  const [{ url }, listener] = [await serve('hang'), recorder()];
  await fastFetch({ attemptTimeout: 20, maxAttempts: 1 })(url).catch(async (error) => {
    await wait(5);
    await templateOf({ maxRetries: 0 })
      .execute(flaky(error), { listeners: [listener] })
      .catch(() => {});
  });
  expect(listener.calls.at(-1).rest[0].message).toMatch(/longer than 20 ms$/);
});

function used(body) {
  const request = new Request('http://127.0.0.1/', { method: 'PUT', body, duplex: 'half' });
  request.body.getReader();
  return request;
}

test.each([
  ['a relative URL', () => ['/path']],
  ['a URL with no scheme', (url) => [url.replace('http://127.0.0.1', 'localhost')]],
  ['a URL that only contains http:', () => ['x-http://127.0.0.1/']],
  ['credentials in the URL', (url) => [url.replace('//', '//user:secret@')]],
  ['a GET with a body', (url) => [url, { body: 'a' }]],
  [
    'a Request with a body, made a GET',
    (url) => [new Request(url, { method: 'PUT', body: 'a' }), { method: 'GET' }],
  ],
  ['a bad header name', (url) => [url, { headers: { 'a b': 'c' } }]],
  ['a header that fetch cannot send', (url) => [url, { headers: { 'transfer-encoding': 'x' } }]],
  ['a header that fetch does not support', (url) => [url, { headers: { expect: '100-continue' } }]],
  [
    'a wrong Content-Length',
    (url) => [url, { method: 'PUT', body: 'a', headers: { 'content-length': '9' } }],
  ],
  ['a bad option of fetch', (url) => [url, { redirect: 'sometimes' }]],
  ['a stream without duplex', (url) => [url, { method: 'PUT', body: streamOf('a').stream }]],
  [
    'a locked stream',
    (url) => [url, { method: 'PUT', body: used(streamOf().stream).body, duplex: 'half' }],
  ],
  ['a Request that is in use', () => [used('a')]],
])('%s fails at once, as with fetch, and trips no breaker', async (_kind, makeArgs) => {
  const { url } = await serve(200);
  const [onBackOff, breaker] = [jest.fn(), new CircuitBreaker({ minimumCalls: 1 })];
  const plain = await fetch(...makeArgs(url)).catch((error) => error);
  const ours = await fastFetch({ listeners: [{ onBackOff }], guards: [breaker] })(
    ...makeArgs(url),
  ).catch((error) => error);
  expect([plain.name, ours.name, onBackOff.mock.calls, breaker.state]).toEqual([
    'TypeError',
    'TypeError',
    [],
    'closed',
  ]);
});

describe('as the fetch of a real client', () => {
  const json = (value) => (response) =>
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value));

  test('openai retries a keyed completion, and sends a keyless one once', async () => {
    const { url, requests } = await serve(429, 'reset', json({ id: 'done' }), 503);
    const client = new OpenAI({ apiKey: 'test', baseURL: url, maxRetries: 0, fetch: fastFetch() });
    const body = { model: 'any', messages: [] };
    const keyed = { headers: { 'Idempotency-Key': 'k' } };
    expect(await client.chat.completions.create(body, keyed)).toMatchObject({ id: 'done' });
    await expect(client.chat.completions.create(body)).rejects.toMatchObject({ status: 503 });
    expect(requests.map((request) => JSON.parse(request.body))).toEqual(Array(4).fill(body));
  });

  test('ofetch passes on its own retry: 0, and still gets the retries and the real error', async () => {
    const { url, requests } = await serve(503);
    const api = ofetch.create({ retry: 0 }, { fetch: fastFetch() });
    await expect(api(url)).rejects.toMatchObject({ status: 503 });
    expect(requests).toHaveLength(6);
  });

  test('ky retries a keyed POST with its Content-Length, and sends a keyless one once', async () => {
    const { url, requests } = await serve(503, 'reset', json('done'), 503);
    const api = ky.create({ fetch: fastFetch(), retry: 0 });
    expect(await api.post(url, { json: [1], headers: { 'Idempotency-Key': 'k' } }).json()).toBe(
      'done',
    );
    await expect(api.post(url, { json: [1] })).rejects.toMatchObject({ response: { status: 503 } });
    expect(requests.map(({ body, headers }) => [body, headers['content-length']])).toEqual(
      Array(4).fill(['[1]', '3']),
    );
  });
});
