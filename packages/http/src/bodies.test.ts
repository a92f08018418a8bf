import { Readable } from 'node:stream';
import { CircuitBreaker } from '@retrykit/core';
import { collectGarbage, hang, wait } from '@retrykit/test-support';
import { fastFetch, listen, serve, streamOf, stubFetch } from '@retrykit/test-support/http';
import { until } from '@retrykit/test-support/until';

const bytes = () => new TextEncoder().encode('payload');

function form() {
  const data = new FormData();
  data.append('field', 'payload');
  data.append('file', new Blob(['payload']), 'a.txt');
  return data;
}

const sized = {
  text: () => 'payload',
  bytes,
  'a view into a larger buffer': () =>
    new DataView(new TextEncoder().encode('-payload-').buffer, 1, 7),
  'an ArrayBuffer': () => bytes().buffer,
  'a Blob': () => new Blob(['payload'], { type: 'text/x-mine' }),
  URLSearchParams: () => new URLSearchParams({ a: 'payload' }),
  FormData: form,
};
const streamed = {
  'a web stream': () => streamOf('pay', 'load').stream,
  'a web stream of text': () => ReadableStream.from(['pay', 'load']),
  'a Node stream': () => Readable.from(['pay', 'load']),
  'an async generator': async function* () {
    yield bytes();
  },
};
const callers = {
  init: (fetch, url, init) => fetch(url, init),
  'a Request': (fetch, url, init) => fetch(new Request(url, init)),
};
const keyedPost = (body) => ({
  method: 'POST',
  headers: { 'Idempotency-Key': 'k' },
  body,
  duplex: 'half',
});
const withoutBoundary = (request) => JSON.stringify(request).replace(/undici-\d+/g, '');

describe.each(Object.keys(callers))('in %s', (caller) => {
  const send = callers[caller];

  test.each(Object.entries({ ...sized, ...streamed }))(
    '%s arrives three times as plain fetch sends it',
    async (_kind, makeBody) => {
      const { url, requests } = await serve(200, 503, 'reset', 200);
      await (await send(fetch, url, keyedPost(makeBody()))).text();
      const response = await send(fastFetch(), url, keyedPost(makeBody()));
      const [plain, first, ...others] = requests;
      expect([await response.text(), others]).toEqual(['ok', [first, first]]);
      expect(first.body).toContain('payload');
      expect(JSON.parse(withoutBoundary(first))).toEqual(JSON.parse(withoutBoundary(plain)));
    },
  );

  test.each(Object.entries(sized))(
    '%s follows a 307 and is retried, even above maxReplayBytes',
    async (_kind, makeBody) => {
      const redirect = (response) => response.writeHead(307, { location: '/moved' }).end();
      const { url, requests } = await serve(503, redirect, 200);
      await send(fastFetch({ maxReplayBytes: 1 }), url, keyedPost(makeBody()));
      expect(requests[2]).toMatchObject({
        url: '/moved',
        body: expect.stringContaining('payload'),
      });
      expect(requests[2].headers['content-length']).toBe(String(requests[2].body.length));
    },
  );

  test.each([
    [7, 2],
    [6, 1],
  ])(
    'a 7-byte stream under maxReplayBytes %d is sent whole, %d times',
    async (maxReplayBytes, count) => {
      const { url, requests } = await serve(503, 200);
      await send(fastFetch({ maxReplayBytes }), url, keyedPost(streamOf('pay', 'lo', 'ad').stream));
      expect(requests.map(({ body }) => body)).toEqual(Array(count).fill('payload'));
    },
  );
});

test('by default records 8 MiB', async () => {
  for (const [size, count] of [
    [2 ** 23, 2],
    [2 ** 23 + 1, 1],
  ]) {
    const { url, requests } = await serve(503, 200);
    await fastFetch()(url, keyedPost(streamOf(Buffer.alloc(size), '', '').stream));
    expect(requests.map(({ body }) => body.length)).toEqual(Array(count).fill(size));
  }
});

test.each([
  [bytes(), (body) => body.fill(0)],
  [bytes().buffer, (body) => new Uint8Array(body).fill(0)],
  [new URLSearchParams({ a: 'payload' }), (body) => body.set('a', 'changed')],
  [form(), (body) => ['field', 'file'].forEach((name) => body.delete(name))],
])('what the caller changes after the call is not sent (%#)', async (body, change) => {
  const { url, requests } = await serve(503, 200);
  const [address, init] = [new URL(url), keyedPost(body)];
  const call = fastFetch({ maxReplayBytes: 1 })(address, init);
  change(body);
  address.pathname = init.headers['Idempotency-Key'] = 'changed';
  await call;
  expect(requests[1]).toMatchObject({ url: '/', headers: { 'idempotency-key': 'k' } });
  expect(requests[1].body).toContain('payload');
});

test('a form is encoded ahead only up to maxReplayBytes, and keeps a Content-Type it was given', async () => {
  const fetch = stubFetch(200);
  const init = { method: 'PUT', body: form(), headers: { 'content-type': 'mine' } };
  for (const maxReplayBytes of [14, 13]) {
    await fastFetch({ fetch, maxReplayBytes })('http://127.0.0.1/', init);
  }
  expect(fetch.calls.map((call) => call.init.body)).toEqual([
    expect.any(Blob),
    expect.any(FormData),
  ]);
  expect(fetch.calls[0].init.headers['content-type']).toBe('mine');
});

test('a null body in init leaves a Request its own, and a Request may have none', async () => {
  const { url, requests } = await serve(503, 200, 503, 200);
  await fastFetch()(new Request(url, keyedPost('payload')), { body: null });
  await fastFetch()(new Request(url));
  expect(requests.map(({ body }) => body)).toEqual(['payload', 'payload', '', '']);
});

test('a source that reuses its buffer is recorded as it was sent', async () => {
  const shared = Buffer.alloc(1);
  async function* reuse() {
    for (const letter of 'abc') yield shared.fill(letter);
  }
  const { url, requests } = await serve(503, 200);
  await fastFetch()(url, keyedPost(ReadableStream.from(reuse())));
  expect(requests.map(({ body }) => body)).toEqual(['abc', 'abc']);
});

test('a source that fails is not retried, and no part of it passes for the whole', async () => {
  const [broken, onBackOff] = [new Error('disk'), jest.fn()];
  const { url, requests } = await serve(200);
  const call = fastFetch({ listeners: [{ onBackOff }] })(
    url,
    keyedPost(streamOf('pay', broken).stream),
  );
  await expect(call).rejects.toMatchObject({ cause: broken });
  expect([requests, onBackOff.mock.calls]).toEqual([[], []]);
});

describe('when the answer comes before the upload ends', () => {
  /** Answers the first request 503 as soon as its body starts, and notes the whole bodies. */
  async function impatientServer() {
    const whole = [];
    let count = 0;
    const server = await listen((request, response) => {
      const isFirst = count++ === 0;
      let body = '';
      if (isFirst) request.once('data', () => response.writeHead(503).write('busy'));
      request.on('data', (chunk) => (body += chunk));
      request.on('end', () => (whole.push(body), response.end()));
    });
    return { ...server, whole };
  }

  /** A body that goes on past the limit once a retry has been decided. */
  function slowBody() {
    let onBackOff;
    const rest = new Promise((resolve) => (onBackOff = () => resolve('bbbb')));
    const options = { maxReplayBytes: 3, initialInterval: 20, listeners: [{ onBackOff }] };
    return { options, init: keyedPost(streamOf('a', rest, 'cccc', 'dddd').stream) };
  }

  test('the retry sends all of it, and the first upload never completes', async () => {
    const [{ url, whole }, { options, init }] = [await impatientServer(), slowBody()];
    expect((await fastFetch(options)(url, init)).status).toBe(200);
    expect(whole).toEqual(['abbbbccccdddd']);
  });

  test('the first upload goes on if the retry is called off', async () => {
    const [{ url, whole }, { options, init }] = [await impatientServer(), slowBody()];
    const breaker = new CircuitBreaker({ minimumCalls: 2 });
    options.listeners.push({
      beforeRetry: () => breaker.execute(() => Promise.reject()).catch(() => {}),
    });
    const response = await fastFetch({ ...options, guards: [breaker] })(url, init);
    expect([await response.text(), whole]).toEqual(['busy', ['abbbbccccdddd']]);
  });
});

describe('the source', () => {
  const URL = 'http://127.0.0.1/';

  test('is read only as fast as it is sent, and a replaced upload fails', async () => {
    const [pull, fetch] = [jest.fn(hang), stubFetch(503, 200)];
    await fastFetch({ fetch })(URL, keyedPost(new ReadableStream({ pull }, { highWaterMark: 0 })));
    expect(pull).not.toHaveBeenCalled();
    await expect(fetch.calls[0].init.body.getReader().read()).rejects.toThrow(
      'A retry has replaced',
    );
  });

  test('is no longer kept once it has gone past the limit', async () => {
    const [source, fetch] = [streamOf('pay', 'load', 'more'), stubFetch(200)];
    await fastFetch({ fetch, maxReplayBytes: 1 })(URL, keyedPost(source.stream));
    const reader = fetch.calls[0].init.body.getReader();
    const sent = await reader.read().then(({ value }) => new WeakRef(value));
    await reader.read();
    await until(() => (collectGarbage(), sent.deref() === undefined));
    expect(String((await reader.read()).value)).toBe('more');
  });

  test('is cancelled unread by an abort before the start', async () => {
    const [fetch, body] = [stubFetch(200), streamOf('a')];
    const init = { ...keyedPost(body.stream), signal: AbortSignal.abort('stop') };
    await expect(fastFetch({ fetch })('http://127.0.0.1/', init)).rejects.toBe('stop');
    expect([fetch.calls, body.cancelled]).toEqual([[], true]);
  });

  test('is cancelled when the call fails, and what is left of the upload fails too', async () => {
    const [source, fetch] = [streamOf('a'), stubFetch(() => Promise.reject('down'))];
    await expect(fastFetch({ fetch, maxAttempts: 2 })(URL, keyedPost(source.stream))).rejects.toBe(
      'down',
    );
    expect([fetch.calls.length, source.cancelled]).toEqual([2, true]);
    await expect(fetch.calls[1].init.body.getReader().read()).rejects.toThrow('cancelled');
  });

  test('outlives an upload that is cancelled before a retry, but not the last one', async () => {
    const source = streamOf('a');
    const cancelling =
      (status) =>
      async (_url, { body }) => {
        expect(source.cancelled).toBe(false);
        await body.cancel();
        return new Response(null, { status });
      };
    const response = await fastFetch({
      fetch: stubFetch(cancelling(503), cancelling(200)),
      maxAttempts: 2,
    })(URL, keyedPost(source.stream));
    expect([response.status, source.cancelled]).toEqual([200, true]);
  });

  test('is cancelled with an upload that goes on after the response', async () => {
    const [source, fetch] = [streamOf('a'), stubFetch(200)];
    await fastFetch({ fetch })(URL, keyedPost(source.stream));
    await wait(1);
    expect(source.cancelled).toBe(false);
    await fetch.calls[0].init.body.cancel();
    await until(() => source.cancelled);
  });
});

test('a large form reaches the wrapped fetch in the class it came in', async () => {
  class TheirFormData extends FormData {}
  const [fetch, body] = [stubFetch(200), new TheirFormData()];
  body.append('field', 'payload');
  await fastFetch({ fetch, maxReplayBytes: 1 })('http://127.0.0.1/', { method: 'PUT', body });
  expect(fetch.calls[0].init.body).toBeInstanceOf(TheirFormData);
});

describe('in a Request that does not tell streams apart, as on Bun and Deno', () => {
  class LaxRequest extends Request {
    constructor(input, { mode, ...init }) {
      super(input, init);
    }
  }

  test.each([
    [7, ['7', '7']],
    [2, [undefined]],
  ])('a body is read ahead up to %d bytes, and is sent whole', async (maxReplayBytes, lengths) => {
    const { url, requests } = await serve(503, 200);
    await fastFetch({ maxReplayBytes })(
      new LaxRequest(url, keyedPost(streamOf('pay', 'lo', 'ad').stream)),
    );
    expect(requests.map(({ headers, body }) => [headers['content-length'], body])).toEqual(
      lengths.map((length) => [length, 'payload']),
    );
  });

  test('an abort ends the reading', async () => {
    const controller = new AbortController();
    const request = new LaxRequest('http://127.0.0.1/', keyedPost(streamOf(hang()).stream));
    const call = fastFetch({ fetch: stubFetch(200) })(request, { signal: controller.signal });
    controller.abort('stop');
    await expect(call).rejects.toBe('stop');
  });
});
