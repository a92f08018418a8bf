import { createHash } from 'node:crypto';
import { ConcurrencyLimiter } from '@retrykit/core';
import fc from 'fast-check';
import { fastFetch, listen, streamOf } from '@retrykit/test-support/http';
import { until } from '@retrykit/test-support/until';

const digest = (data) => createHash('sha256').update(data).digest('hex');
const payloadOf = (id, size) => `${id}:`.repeat(size);

const cases = fc.sample(
  fc.record({
    method: fc.constantFrom('GET', 'PUT', 'POST', 'POST'),
    isKeyed: fc.boolean(),
    form: fc.constantFrom('text', 'bytes', 'stream', 'text in a Request', 'stream in a Request'),
    size: fc.constantFrom(1, 50, 8000),
    hasCustomRule: fc.boolean(),
    faults: fc.array(
      fc.constantFrom('early reset', 'early 503', 'reset', '503', 'cut', 'cut 503'),
      { maxLength: 4 },
    ),
  }),
  { seed: 4, numRuns: 1200 },
);

function send(fetch, url, id) {
  const { method, isKeyed, form, size, hasCustomRule } = cases[id];
  const text = payloadOf(id, size);
  const body = form.startsWith('stream')
    ? streamOf(...text.match(/.{1,5000}/g)).stream
    : form === 'bytes'
      ? Buffer.from(text)
      : text;
  const init = { method, body: method === 'GET' ? null : body, duplex: 'half' };
  const extra = {
    idempotencyKey: isKeyed ? `key-${id}` : undefined,
    retry: hasCustomRule ? { shouldRetry: () => true } : undefined,
  };
  return form.endsWith('Request')
    ? fetch(new Request(url + id, init), extra)
    : fetch(url + id, { ...init, ...extra });
}

test('1,200 mixed requests through random faults repeat nothing unsafe and leave nothing behind', async () => {
  const arrivals = cases.map(() => 0);
  const altered = [];
  const { url, server, sockets } = await listen((request, response) => {
    const id = Number(request.url.slice(1));
    const fault = cases[id].faults[arrivals[id]++];
    const hash = createHash('sha256');
    if (fault === 'early reset') return request.socket.destroy();
    if (fault === 'early 503') response.writeHead(503).end('busy');
    request.on('data', (chunk) => hash.update(chunk));
    request.on('end', () => {
      const expected = request.method === 'GET' ? '' : payloadOf(id, cases[id].size);
      if (hash.digest('hex') !== digest(expected)) altered.push(id);
      if (fault === 'reset') request.socket.destroy();
      else if (fault === '503') response.writeHead(503).end('busy');
      else if (!fault) response.end(`answer ${id}`);
      else if (fault.startsWith('cut')) {
        response.writeHead(fault === 'cut' ? 200 : 503, { 'content-length': 99 });
        response.write('answer', () => request.socket.destroy());
      }
    });
  });
  const setTimer = jest.spyOn(globalThis, 'setTimeout');
  const fetch = fastFetch({ bufferResponse: true, attemptTimeout: '30s', maxAttempts: 10 });
  const limiter = new ConcurrencyLimiter(40);

  const answers = await Promise.all(
    cases.map((_, id) =>
      limiter.execute(async () => (await send(fetch, url, id)).text()).catch(() => 'failed'),
    ),
  );

  const isUnsafe = ({ method, isKeyed }) => method === 'POST' && !isKeyed;
  expect(cases.filter((each) => isUnsafe(each) && each.faults.length > 0).length).toBeGreaterThan(
    100,
  );
  expect(cases.filter((each, id) => isUnsafe(each) && arrivals[id] > 1)).toEqual([]);
  expect(cases.filter((each, id) => !isUnsafe(each) && answers[id] !== `answer ${id}`)).toEqual([]);
  expect(altered).toEqual([]);

  expect(setTimer.mock.results.filter(({ value }) => !value._destroyed).length).toBe(0);
  // Only a connection that is idle, and so back in fetch's pool, is closed by this.
  await until(() => (server.closeIdleConnections(), sockets.size === 0));
});
