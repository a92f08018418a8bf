import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { CircuitBreaker } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { createRetryingFetch } from '@retrykit/http';
import fc from 'fast-check';
import { fastFetch, listen, serve, streamOf, stubFetch } from '@retrykit/test-support/http';
import { until } from '@retrykit/test-support/until';

const file = randomBytes(4000);
const changed = randomBytes(4000);
const resuming = (options?) => fastFetch({ resume: true, ...options });
const cut = (response) => setTimeout(() => response.socket?.destroy(), 2);

/** Answers with the range that is asked for, of which it sends only `sends` bytes. */
function sendFile({
  sends = Infinity,
  then = cut,
  content = file,
  tag = '"v1"',
  shift = 0,
  obeysRange = true,
  isChunked = false,
  isZipped = false,
  maxRange = Infinity,
} = {}) {
  return (response, { headers }) => {
    const [, from, to] = (obeysRange && /bytes=(\d+)-(\d*)/.exec(headers.range)) || [];
    const start = from ? Math.min(Math.max(Number(from) + shift, 0), content.length - 1) : 0;
    const end = from
      ? Math.min(to ? Number(to) + 1 : content.length, start + maxRange)
      : content.length;
    const body = (isZipped ? gzipSync : Buffer.from)(content.subarray(start, end));
    response.writeHead(from ? 206 : 200, {
      ...(tag && { etag: tag }),
      ...(from && { 'content-range': `bytes ${start}-${end - 1}/${content.length}` }),
      ...(!isChunked && { 'content-length': body.length }),
      ...(isZipped && { 'content-encoding': 'gzip' }),
    });
    if (sends >= body.length) response.end(body);
    else response.write(body.subarray(0, sends), () => then(response));
  };
}

async function read(response) {
  const chunks = [];
  try {
    for await (const chunk of response.body) chunks.push(chunk);
    return { bytes: Buffer.concat(chunks) };
  } catch (error) {
    return { bytes: Buffer.concat(chunks), error };
  }
}

test.each([false, true])(
  'goes on after more cuts than it has attempts, under a breaker (chunked: %s)',
  async (isChunked) => {
    const { url, requests } = await serve(sendFile({ sends: 300, isChunked }));
    const response = await resuming({ maxAttempts: 3, guards: [new CircuitBreaker()] })(url);
    expect([response.status, await read(response)]).toEqual([200, { bytes: file }]);
    for (const { headers } of requests) expect(headers['accept-encoding']).toMatch(/^identity/);
    expect(requests.at(-1).headers).toMatchObject({ range: 'bytes=3900-', 'if-range': '"v1"' });
  },
);

test('no server causes a wrong byte, or a short body that passes for whole', async () => {
  const fault = fc.constantFrom(
    {},
    {},
    {},
    { obeysRange: false },
    { shift: -7 },
    { shift: 7 },
    { maxRange: 500 },
    { content: changed, tag: '"v2"' },
    { content: Buffer.concat([changed, changed]) },
    { isZipped: true },
    { content: changed, tag: 'W/"v1"' },
    { content: changed, tag: '' },
    { isChunked: true },
  );
  const first = fc.constantFrom({}, {}, {}, { tag: 'W/"v1"' }, { tag: '' }, { isZipped: true });
  const sends = fc.integer({ min: 0, max: 2500 });
  let [replies, whole] = [[], 0];
  const { url } = await listen((request, response) => sendFile(replies.shift())(response, request));
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(first, sends),
      fc.array(fc.tuple(fault, sends), { maxLength: 4 }),
      async (start, rest) => {
        replies = [start, ...rest].map(([options, count]) => ({ ...options, sends: count }));
        const { bytes, error } = await read(await resuming()(url));
        expect(bytes.equals(error ? file.subarray(0, bytes.length) : file)).toBe(true);
        if (!error) whole++;
      },
    ),
    { seed: 26, numRuns: 150 },
  );
  expect(whole).toBeGreaterThan(15);
});

test('a file that has changed fails the body, with the cut as the cause', async () => {
  const { url } = await serve(sendFile({ sends: 100 }), sendFile({ tag: '"v2"' }));
  const { error } = await read(await resuming()(url));
  expect([error.message, error.cause.message]).toEqual([
    'The download cannot be resumed at byte 100: the file has changed',
    'terminated',
  ]);
});

test('a resume is retried, and answers that bring no byte are no progress', async () => {
  const { url, requests } = await serve(sendFile({ sends: 100 }), 503, sendFile({ sends: 0 }));
  const { bytes, error } = await read(await resuming({ maxAttempts: 4 })(url));
  expect([bytes.length, error.message, requests.length]).toEqual([100, 'terminated', 4]);
});

test('a stall is resumed after attemptTimeout, and its connection closed', async () => {
  let isClosed = false;
  const { url } = await serve(
    sendFile({ sends: 100, then: (response) => response.on('close', () => (isClosed = true)) }),
    sendFile(),
  );
  expect(await read(await resuming({ attemptTimeout: 200 })(url))).toEqual({ bytes: file });
  await until(() => isClosed);
});

test('a caller’s own range is resumed within its bounds', async () => {
  const { url, requests } = await serve(sendFile({ sends: 100 }), sendFile());
  const response = await resuming()(url, { headers: { range: 'bytes=1000-1999' } });
  expect([response.status, await read(response)]).toEqual([
    206,
    { bytes: file.subarray(1000, 2000) },
  ]);
  expect(requests[1].headers.range).toBe('bytes=1100-1999');
});

describe('behind a redirect', () => {
  const to = (location) => (response) => response.writeHead(302, { location }).end();

  test('goes on at a URL that is signed in its path', async () => {
    const files = await serve(sendFile({ sends: 100 }), sendFile({ sends: 500 }));
    let signature = 0;
    const { url } = await serve((response) => to(`${files.url}${++signature}`)(response));
    const response = await resuming()(url);
    expect([response.redirected, response.url]).toEqual([true, `${files.url}1`]);
    expect(await read(response)).toEqual({ bytes: file });
  });

  test('reads its first bytes twice, and no others, if the path changes each time', async () => {
    const files = await serve(sendFile({ sends: 1000 }));
    let signature = 0;
    const { url } = await serve((response) => to(`${files.url}${++signature}`)(response));
    expect(await read(await resuming()(url))).toEqual({ bytes: file });
    const starts = files.requests.map(({ headers }) => /\d+/.exec(headers.range)?.[0]);
    expect(starts).toEqual([undefined, '1000', '0', '1000', '2000', '3000']);
  });

  test.each([true, false])(
    'fails at another file with the same tag and size that differs in one byte (ranges: %s)',
    async (obeysRange) => {
      const content = Buffer.from(file).fill(file[0] ^ 1, 0, 1);
      const files = await serve(sendFile({ sends: 100 }), sendFile({ content, obeysRange }));
      const { url } = await serve(to(`${files.url}v1`), to(`${files.url}v2`));
      const { bytes, error } = await read(await resuming()(url));
      expect([bytes, error.message]).toEqual([
        file.subarray(0, 100),
        expect.stringMatching(/changed/),
      ]);
    },
  );

  test('fails if only the resume is redirected, to another path', async () => {
    const { url } = await serve(
      sendFile({ sends: 100 }),
      to('/other'),
      sendFile({ content: changed }),
    );
    expect((await read(await resuming()(url))).error.message).toMatch(/changed/);
  });

  test('asks again if that leads to another origin, and takes nothing from there', async () => {
    const a = await serve(sendFile({ sends: 100 }), sendFile(), sendFile({ sends: 100 }));
    const b = await serve(sendFile({ content: changed }));
    const { url } = await serve(to(a.url), to(b.url), to(a.url), to(a.url), to(b.url));
    expect(await read(await resuming()(url))).toEqual({ bytes: file });
    expect((await read(await resuming()(url))).error.message).toMatch(/another origin/);
  });
});

test.each([
  ['its own tag', { tag: '"b"' }],
  ['another file with the same tag and size', { content: changed }],
])('stays at the target that gave the first bytes, beside one with %s', async (_other, options) => {
  const busy = await serve(503, sendFile(options));
  const first = await serve(sendFile({ sends: 100 }), 503, sendFile());
  const response = await resuming({ targets: [busy.url, first.url] })(busy.url);
  expect([await read(response), busy.requests.length]).toEqual([{ bytes: file }, 1]);
});

test('a server that ignores Range is read from the start, and only within the caller’s range', async () => {
  const { url } = await serve(sendFile({ sends: 100 }), sendFile({ obeysRange: false }));
  const response = await resuming()(url, { headers: { range: 'bytes=1000-1999' } });
  expect(await read(response)).toEqual({ bytes: file.subarray(1000, 2000) });
});

test('a server that ignores Range and always cuts at one byte uses up the attempts', async () => {
  const { url, requests } = await serve(sendFile({ sends: 100, obeysRange: false }));
  const { bytes, error } = await read(await resuming()(url));
  expect([bytes.length, error.message, requests.length]).toEqual([100, 'terminated', 6]);
});

describe.each([
  ['before a cut', [sendFile({ sends: 100, then() {} })]],
  ['after a resume', [sendFile({ sends: 100 }), sendFile({ sends: 100, then() {} })]],
  ['while a resume is unanswered', [sendFile({ sends: 100 }), 'hang']],
])('%s', (_when, replies) => {
  const isIdle = ({ sockets }) => ![...sockets].some((socket) => socket.bytesRead);

  test.each([
    ['its own', (url, signal) => resuming()(url, { signal }).then(read)],
    ['a scope’s', (url, signal) => withRetryScope({ signal }, () => resuming()(url).then(read))],
  ])('%s abort fails the body and ends the download', async (_whose, download) => {
    const [server, controller, reason] = [
      await serve(...replies),
      new AbortController(),
      new Error('stop'),
    ];
    const reading = download(server.url, controller.signal);
    await until(() => server.requests.length === replies.length);
    setTimeout(() => controller.abort(reason), 50);
    expect((await reading).error).toBe(reason);
    await until(() => isIdle(server));
    expect(server.requests).toHaveLength(replies.length);
  });

  test('a cancelled body ends the download', async () => {
    const server = await serve(...replies);
    const reader = (await resuming()(server.url)).body.getReader();
    const reading = Promise.all([reader.read(), reader.read(), reader.read()]);
    await until(() => server.requests.length === replies.length);
    await reader.cancel();
    expect((await reading)[2].done).toBe(true);
    await until(() => isIdle(server));
    expect(server.requests).toHaveLength(replies.length);
  });
});

test('is refused beside bufferResponse', () => {
  expect(() => createRetryingFetch({ resume: true, bufferResponse: true })).toThrow(
    /resume cannot be combined with bufferResponse/,
  );
});

test('a server that sends more than its range does not pass for whole', async () => {
  const headers = { etag: '"v1"', 'content-range': 'bytes 100-3999/4000' };
  const { url } = await serve(sendFile({ sends: 100 }), (response) =>
    response.writeHead(206, headers).end(file),
  );
  expect((await read(await resuming()(url))).error.message).toMatch(
    /more bytes than its Content-Range/,
  );
});

test('a body is not locked before it is read, so that fetch can collect it', async () => {
  const original = new Response(file, { headers: { etag: '"v1"' } });
  const response = await resuming({ fetch: async () => original })('http://files.test/');
  expect([response === original, original.body.locked]).toEqual([false, false]);
});

describe('after four bytes of ten', () => {
  const [etag, rest] = ['"v1"', { 'content-range': 'bytes 4-9/10' }];
  const part =
    (body, headers, status = 206) =>
    () =>
      new Response(body, { status, headers: { etag, ...headers } });
  const textOf = (replies, init?) =>
    resuming({ fetch: stubFetch(...replies) })('http://files.test/', init).then((response) =>
      response.text(),
    );
  const start = part('0123', { 'content-length': '10' }, 200);

  test('a body that ends too soon is resumed, also by a range that is shorter than asked', async () => {
    const parts = [
      part('45', { 'content-range': 'bytes 4-5/10' }),
      part('6789', { 'content-range': 'bytes 6-9/10' }),
    ];
    expect(await textOf([start, ...parts])).toBe('0123456789');
  });

  test.each([
    ['another whole file', part('0123456789', { etag: '"v2"' }, 200), /has changed/],
    ['a shorter file', part('xxxx', { 'content-range': 'bytes 4-7/8' }), /has changed/],
    ['a later start', part('56789', { 'content-range': 'bytes 5-9/10' }), /the bytes 5 to 9$/],
    ['compression', part('xxxxxx', { ...rest, 'content-encoding': 'gzip' }), /is compressed/],
    ['no range', part('456789', {}), /valid Content-Range/],
    [
      'a range past its total',
      part('4567890', { 'content-range': 'bytes 4-10/10' }),
      /valid Content-Range/,
    ],
    [
      'a length that is not its range’s',
      part('0123456789', { ...rest, 'content-length': '10' }),
      /valid Content-Range/,
    ],
  ])('an answer with %s fails the body', (_fault, reply, message) =>
    expect(textOf([start, reply])).rejects.toThrow(message),
  );

  test('a length that was unknown is learned, so that a short range cannot pass for the end', async () => {
    const unsized = () => part(streamOf('0123', new Error('cut')).stream, {}, 200)();
    const parts = [
      part('45', { 'content-range': 'bytes 4-5/10' }),
      part('6789', { 'content-range': 'bytes 6-9/10' }),
    ];
    expect(await textOf([unsized, ...parts])).toBe('0123456789');
    await expect(textOf([unsized, part('45', { 'content-range': 'bytes 4-5/*' })])).rejects.toThrow(
      /ended too soon/,
    );
  });

  test('only a GET is resumed', async () => {
    expect(await textOf([start, part('456789', rest)], { method: 'PUT' })).toBe('0123');
  });
});
