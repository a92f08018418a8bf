import { CircuitBreaker, Hedge, perKey, perTarget, retry, TargetPool } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { createRetryingFetch } from '@retrykit/http';
import { recorder, wait } from '@retrykit/test-support';
import { fastFetch, serve, streamOf } from '@retrykit/test-support/http';
import { until } from '@retrykit/test-support/until';

const POST = { method: 'POST', body: 'pay', redirect: 'error' };
const slow = (status) => (response) =>
  setTimeout(() => response.writeHead(status).end('slow'), 150);
const hedged = (options?) => fastFetch({ hedge: new Hedge({ after: 20 }), ...options });
const urlsOf = (...servers) => servers.map(({ url }) => url);

async function dead() {
  const started = await serve(200);
  await new Promise((closed) => started.server.close(closed));
  return started;
}

describe('targets', () => {
  test('a request starts at its own origin, and keeps its path, headers and body', async () => {
    const [a, b, c] = [await serve(200), await serve(503), await dead()];
    const request = new Request(`${b.url}/x?y=1`, {
      method: 'PUT',
      body: 'data',
      headers: { 'x-a': '1' },
    });
    const response = await fastFetch({ targets: urlsOf(a, b, c) })(request);
    expect([response.status, b.requests.length]).toEqual([200, 1]);
    expect(a.requests).toMatchObject([
      { method: 'PUT', url: '//x?y=1', body: 'data', headers: { 'x-a': '1' } },
    ]);
  });

  test('any other request is left alone', async () => {
    const [a, other] = [await serve(200), await serve(503, 200)];
    await fastFetch({ targets: urlsOf(a) })(other.url);
    expect([a.requests.length, other.requests.length]).toEqual([0, 2]);
  });

  test('one origin’s Retry-After does not hold up another', async () => {
    const a = await serve((response) => response.writeHead(429, { 'retry-after': '3600' }).end());
    const b = await serve(503, 200);
    const response = await fastFetch({ targets: urlsOf(a, b) })(a.url);
    expect([response.status, a.requests.length, b.requests.length]).toEqual([200, 1, 2]);
  });

  test('one of three that is killed under load costs no GET, and no request once its breaker is open', async () => {
    const servers = [await serve(200), await serve(200), await serve(200)];
    const [victim, breakers] = [servers[0], perKey(() => new CircuitBreaker())];
    const isOpen = () => breakers.snapshot()[new URL(victim.url).origin]?.state === 'open';
    let [calls, wasted] = [0, 0];
    const send = (url, init) => {
      if (url === victim.url && isOpen()) wasted++;
      return fetch(url, init);
    };
    const get = createRetryingFetch({
      targets: urlsOf(...servers),
      guards: [breakers],
      fetch: send,
    });
    async function work() {
      while (calls < 300) {
        if (++calls === 50) victim.server.close().closeAllConnections();
        expect(await (await get(servers[calls % 3].url)).text()).toBe('ok');
      }
    }
    await Promise.all(Array.from({ length: 10 }, work));
    expect([isOpen(), wasted]).toEqual([true, 0]);
  });

  test.each([
    [[]],
    [['a.example']],
    [['http://a.example/v1']],
    [['ftp://a.example']],
    [['http://u:secret@a.example']],
    [['http://a.example', ' HTTP://A.example/ ']],
  ])('refuses %j', (targets) => {
    expect(() => createRetryingFetch({ targets })).toThrow(/^targets(?!.*secret)/);
  });
});

describe('an unkeyed POST', () => {
  test.each([
    ['text', (url) => [url, POST]],
    ['a Request', (url) => [new Request(url, POST)]],
    ['a stream', (url) => [url, { ...POST, body: streamOf('p', 'ay').stream, duplex: 'half' }]],
  ])('moves if it was never sent, with its body as %s', async (_kind, argumentsFor) => {
    const [a, b] = [await dead(), await serve(201)];
    const response = await fastFetch({ targets: urlsOf(a, b) })(...argumentsFor(a.url));
    expect([response.status, b.requests]).toMatchObject([201, [{ body: 'pay' }]]);
  });

  test('does not move after a refused connection if it follows redirects, and says so', async () => {
    const [a, b, listener] = [await dead(), await serve(201), recorder()];
    const post = fastFetch({ targets: urlsOf(a, b), listeners: [listener] });
    await expect(post(a.url, { method: 'POST' })).rejects.toThrow('fetch failed');
    expect(b.requests).toEqual([]);
    expect(listener.calls.at(-1).rest[0].explanation).toContain("redirect: 'error'");
  });

  test('starts at another target if a guard refuses its own, also in a Request', async () => {
    const [a, b] = [await serve(201), await serve(201)];
    const admit = (_step, { key }) => (`${key}/` === a.url ? { reason: 'no' } : { settle() {} });
    const post = fastFetch({ targets: urlsOf(a, b), guards: [{ admit }] });
    await post(new Request(a.url, { method: 'POST', body: 'pay' }));
    expect(b.requests).toMatchObject([{ body: 'pay', headers: { 'content-length': '3' } }]);
  });

  test.each(['reset', 'hang', 503, 429, slow(500)])(
    'is sent once after %s, under all options',
    async (reply) => {
      const [a, b, c] = [await dead(), await serve(reply), await serve(201)];
      const post = hedged({ targets: urlsOf(a, b, c), attemptTimeout: 250 });
      await post(a.url, POST).catch(() => {});
      expect([b.requests.length, c.requests.length]).toEqual([1, 0]);
    },
  );

  test.each([
    ['the global fetch', undefined],
    ['a fetch of the user’s', (input, init) => fetch(input, init)],
  ])('does not move if its server redirects it and shuts down, with %s', async (_which, fetch) => {
    const a = await serve((response) => {
      a.server.close();
      response.writeHead(303, { location: '/receipt', connection: 'close' }).end();
    });
    const b = await serve(201);
    const post = fastFetch({ targets: urlsOf(a, b), fetch });
    await expect(post(a.url, { method: 'POST' })).rejects.toThrow('fetch failed');
    expect(b.requests).toEqual([]);
  });

  describe.each([
    ['its signal', (work) => work(), ({ signal }) => ({ ...POST, signal })],
    ['a scope', (work) => withRetryScope({}, work), () => POST],
  ])('inside a hedged run that is linked by %s', (_link, around, initOf) => {
    test.each([
      ['before the hedge is due', [1, 1], 100],
      ['by the first attempt, after the hedge began', [50, 50], 0],
      ['by the hedge', [100, 1], 0],
    ])('is sent once if it is asked for %s', async (_when, waits, afterwards) => {
      const [server, left] = [await serve(slow(201)), [...waits]];
      async function checkOut(context) {
        await wait(left.shift());
        const { status } = await fastFetch()(server.url, initOf(context));
        return wait(afterwards).then(() => status);
      }
      const status = await around(() => retry(checkOut, { hedge: new Hedge({ after: 20 }) }));
      expect([status, server.requests.length]).toEqual([201, 1]);
    });
  });
});

describe('hedge', () => {
  test('the loser’s connection is closed, and the winner’s body can be read and aborted', async () => {
    const [a, b] = [await serve('hang'), await serve((response) => response.write('start'))];
    const controller = new AbortController();
    const response = await hedged({ targets: urlsOf(a, b) })(a.url, { signal: controller.signal });
    const reader = response.body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe('start');
    await until(
      () => a.requests.length === 1 && ![...a.sockets].some((socket) => socket.bytesRead),
    );
    controller.abort(new Error('stop'));
    await expect(reader.read()).rejects.toThrow('stop');
  });

  test('a write that isRepeatable allows is hedged, with its body', async () => {
    const server = await serve('hang', 200);
    await hedged({ isRepeatable: () => true, maxAttempts: 1 })(new Request(server.url, POST));
    expect(server.requests.map(({ body }) => body)).toEqual(['pay', 'pay']);
  });

  test('a hedge that is told "in progress" waits for the first attempt', async () => {
    let first;
    const conflict = (response) => response.writeHead(409).end(() => slow(201)(first));
    const server = await serve((response) => (first = response), conflict);
    const response = await hedged()(server.url, { ...POST, idempotencyKey: 'k' });
    expect([response.status, server.requests.length]).toEqual([201, 2]);
  });

  test.each([
    [
      'a streamed body',
      () => ({ method: 'PUT', idempotencyKey: 'k', body: streamOf('a').stream, duplex: 'half' }),
    ],
    ['PUT and no key', () => ({ method: 'PUT', body: 'a' })],
    ['DELETE and no key', () => ({ method: 'DELETE' })],
    ['retry: false', () => ({ retry: false })],
  ])('a request with %s is not hedged', async (_case, init) => {
    const server = await serve(slow(200));
    await hedged()(server.url, init());
    expect(server.requests).toHaveLength(1);
  });
});

test('a request to the last origin goes on to the first, and has none twice in a round', async () => {
  const [a, b] = [await serve(503), await serve(503)];
  const backOff = { start: () => ({ nextBackOff: () => 1 }) };
  await fastFetch({ targets: urlsOf(a, b) })(b.url, { retry: { maxAttempts: 4, backOff } });
  expect([a.requests.length, b.requests.length]).toEqual([2, 3]);
});

test('one target’s answer is returned, though another then refuses connections', async () => {
  const a = await serve((response) =>
    response.writeHead(429, { 'retry-after': '120' }).end('later'),
  );
  const response = await fastFetch({ targets: urlsOf(a, await dead()) })(a.url);
  expect([response.status, await response.text(), a.requests.length]).toEqual([429, 'later', 1]);
});

test('a 401 is the answer, also from a backup', async () => {
  const [a, b] = [await serve(503), await serve(401)];
  const response = await fastFetch({ targets: urlsOf(a, b) })(a.url);
  expect([response.status, a.requests.length]).toEqual([401, 1]);
});

test.each([401, 404, 409])('a hedge’s %d does not end the call', async (status) => {
  const [a, b] = [await serve(slow(201)), await serve(status)];
  const response = await hedged({ targets: urlsOf(a, b) })(a.url, { ...POST, idempotencyKey: 'k' });
  expect([response.status, b.requests.length]).toEqual([201, 1]);
});

test('if both fail, the caller gets the first attempt’s response, which can be read', async () => {
  const later = (response) => setTimeout(() => response.writeHead(500).end('hedge'), 250);
  const [a, b] = [await serve(slow(503)), await serve(later)];
  const response = await hedged({ targets: urlsOf(a, b), maxAttempts: 1 })(a.url);
  expect([response.status, await response.text()]).toEqual([503, 'slow']);
});

describe('a pool', () => {
  test('is shared by fetches, and keeps an unkeyed POST from a target that is down', async () => {
    const [a, b] = [await serve(503), await serve(201)];
    const targets = new TargetPool(urlsOf(a, b));
    for (let calls = 0; calls < 3; calls++) await fastFetch({ targets })(a.url);
    expect((await fastFetch({ targets })(a.url, { method: 'POST' })).status).toBe(201);
    expect(targets.snapshot()[a.url]).toEqual({ isUp: false, running: 0 });
  });

  test('takes the URLs of its first list and its present one, after an update', async () => {
    const [a, b, c] = [await serve(200), await serve(200), await serve(200)];
    const targets = new TargetPool([a.url]);
    targets.update([b.url]);
    const get = fastFetch({ targets });
    targets.update(urlsOf(c, b));
    for (const { url } of [a, b, c]) await get(`${url}x`);
    expect([a, b, c].map(({ requests }) => requests.length)).toEqual([0, 1, 2]);
  });

  test('that a fetch uses refuses what is no origin, and stays as it was', () => {
    const targets = new TargetPool(['http://a.test']);
    createRetryingFetch({ targets });
    expect(() => targets.update(['b.test'])).toThrow(/targets\[0\] must be an origin/);
    expect(Object.keys(targets.snapshot())).toEqual(['http://a.test']);
    expect(() => createRetryingFetch({ targets: new TargetPool(['a']) })).toThrow(/origin/);
  });

  test.each([false, true])(
    'loses no GET while its servers are killed and restarted in turn (balance: %s)',
    async (balance) => {
      const servers = [await serve(200), await serve(200), await serve(200)];
      const get = createRetryingFetch({
        targets: new TargetPool(urlsOf(...servers), { balance }),
        bufferResponse: true,
      });
      let [calls, isDone] = [0, false];
      async function work() {
        for (; !isDone; calls++) expect(await (await get(servers[0].url)).text()).toBe('ok');
      }
      async function restartEach() {
        for (const { server } of servers) {
          const { port } = server.address();
          for (const change of [
            () => server.close().closeAllConnections(),
            () => server.listen(port, '127.0.0.1'),
          ]) {
            const before = calls;
            change();
            await until(() => calls > before + 50);
          }
        }
        isDone = true;
      }
      await Promise.all([restartEach(), ...Array.from({ length: 10 }, work)]);
      expect(calls).toBeGreaterThan(300);
    },
  );
});

test('perKey goes by a request’s key, and perTarget by its origin', async () => {
  const { url } = await serve(200);
  const guards = [perKey, perTarget].map((each) => each(() => new CircuitBreaker()));
  await fastFetch({ guards })(url, { retry: { key: 'tenant' } });
  const keys = guards.map((guard) => Object.keys(guard.snapshot()));
  expect(keys).toEqual([['tenant'], [new URL(url).origin]]);
});

test('an old 429 is not returned for a POST that may have been carried out since', async () => {
  const [a, b] = [await serve(429, 'reset'), await serve('reset')];
  const post = fastFetch({ targets: urlsOf(a, b) })(a.url, { ...POST, idempotencyKey: 'k' });
  await expect(post).rejects.toThrow('fetch failed');
});
