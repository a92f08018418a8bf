import { Readable } from 'node:stream';
import { CircuitBreaker } from '@retrykit/core';
import ky from 'ky';
import OpenAI from 'openai';
import {
  abortListeners,
  collectGarbage,
  flaky,
  recorder,
  templateOf,
  wait,
} from '../../core/test/support';
import { fastFetch, serve, streamOf, until } from '../test/support';

test('a keyless POST that the server acts on before it resets is seen once', async () => {
  const { url, requests } = await serve('reset', 200);
  await expect(fastFetch()(url, { method: 'POST', body: 'pay' })).rejects.toThrow('fetch failed');
  expect(requests).toHaveLength(1);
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

  test('is fetched again whole under bufferResponse, if the gate allows', async () => {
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

  test('leaves nothing on a long-lived signal once the bodies are gone', async () => {
    const [{ url }, { signal }] = [await serve(200), new AbortController()];
    await (async () => {
      for (let i = 0; i < 20; i++) {
        await (await fastFetch({ attemptTimeout: '1m' })(url, { signal })).text();
      }
    })();
    await until(() => (collectGarbage(), abortListeners(signal) === 0));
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
  'a Request’s referrer is treated as by fetch (%j)',
  async (init) => {
    const { url, requests } = await serve(200);
    const request = new Request(url, { referrer: `${url}page`, referrerPolicy: 'origin' });
    for (const send of [fetch, fastFetch()]) await send(request, init);
    expect(requests.map(({ headers }) => headers.referer)).toEqual(
      Array(2).fill(init ? undefined : url),
    );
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
