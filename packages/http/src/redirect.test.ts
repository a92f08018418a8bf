// Redirects of an unkeyed request, which the fetch follows by hand. Plain fetch is the reference.

import { retry } from '@retrykit/core';
import { wait } from '@retrykit/test-support';
import { fastFetch, serve, streamOf } from '@retrykit/test-support/http';

const send = fastFetch();
const redirect = (status, location) => (response) => response.writeHead(status, { location }).end();
const headers = {
  authorization: 'secret',
  'proxy-authorization': 'secret',
  cookie: 'secret',
  'content-type': 'a/b',
  'content-language': 'en',
  'content-encoding': 'identity',
  'content-location': '/x',
  'x-a': '1',
};
const POST = { method: 'POST', body: 'pay', headers };
const CALLS = [
  ['text', (url) => [url, POST]],
  ['no body', (url) => [url, { method: 'POST' }]],
  ['a PATCH', (url) => [url, { ...POST, method: 'PATCH' }]],
  ['a Request', (url) => [new Request(url, POST)]],
  ['a Request with no body', (url) => [new Request(url, { method: 'POST', headers })]],
  ['a Request and another body', (url) => [new Request(url, POST), { body: 'other' }]],
  ['a Request and a null body', (url) => [new Request(url, POST), { body: null }]],
];

async function summaryOf(pending) {
  const response = await pending.catch((error) => error);
  if (response.message) return String(response);
  return [response.status, response.clone().redirected, response.url, await response.text()];
}

describe.each([301, 302, 303, 307, 308])('a %d is followed as by plain fetch', (status) => {
  test.each(CALLS)('with %s', async (_kind, argumentsFor) => {
    const other = await serve(200);
    const own = await serve((response, { url }) => {
      const location = { '/here': '/receipt', '/away': other.url }[url];
      return location ? redirect(status, location)(response) : response.end('ok');
    });
    for (const path of ['here', 'away']) {
      const results = [];
      for (const each of [fetch, send]) {
        const summary = await summaryOf(each(...argumentsFor(own.url + path)));
        results.push([summary, own.requests.splice(0), other.requests.splice(0)]);
      }
      expect(results[1]).toEqual(results[0]);
      expect(results[1][0][3]).toBe('ok');
    }
  });

  test('with a streamed body, which is never sent twice', async () => {
    const { url, requests } = await serve(redirect(status, '/next'), 200);
    const body = (async function* () {
      yield Buffer.from('pay');
    })();
    const outcome = await send(url, { method: 'POST', body, duplex: 'half' }).catch(
      (error) => error.cause.message,
    );
    expect([outcome.status ?? outcome, requests.length]).toEqual(
      status === 303 ? [200, 2] : [`A streamed body cannot follow a ${status}`, 1],
    );
  });
});

test.each([
  ['redirect: manual', 303, '/next', { redirect: 'manual' }],
  ['redirect: error', 303, '/next', { redirect: 'error' }],
  ['no location', 303, undefined, {}],
  ['a location on a 201', 201, '/next', {}],
  ['a location in UTF-8', 303, Buffer.from('/naïve').toString('latin1'), {}],
  ['a location that is not HTTP', 303, 'data:,text', {}],
  ['a scheme that ends like HTTP', 303, 'xhttp://127.0.0.1/', {}],
  ['integrity', 303, '/next', { integrity: 'sha256-Jok2eyBcFs4y7UIAlCuLix4mLfxw2byfvHfElpmk8d8=' }],
  ['a location that is no URL', 303, 'http://[', {}],
  ['a location with a user', 303, 'http://user@127.0.0.1/', {}],
  ['a location with a password', 303, 'http://:secret@127.0.0.1/', {}],
  ['mode: same-origin', 303, 'http://127.0.0.1:1/', { mode: 'same-origin' }],
  ['a HEAD', 303, '/next', { method: 'HEAD', body: undefined }],
])('%s gives what plain fetch gives', async (_case, status, location, init) => {
  const { url, requests } = await serve((response, request) =>
    request.url === '/'
      ? response.writeHead(status, location && { location }).end()
      : response.end('ok'),
  );
  const results = [];
  for (const each of [fetch, fastFetch({ isRepeatable: () => false })]) {
    for (const args of [[url, { ...POST, ...init }], [new Request(url, { ...POST, ...init })]]) {
      results.push([await summaryOf(each(...args)), requests.splice(0)]);
    }
  }
  expect(results.slice(2)).toEqual(results.slice(0, 2));
});

describe.each([
  ...CALLS,
  ['a stream', (url) => [url, { ...POST, body: streamOf('pay').stream, duplex: 'half' }]],
])('under an outer run with no link, %s', (_kind, argumentsFor) => {
  async function countAttempts(url) {
    const operation = jest.fn(() => wait(1).then(() => send(...argumentsFor(url))));
    await expect(retry(operation, { delay: 0 })).rejects.toThrow('fetch failed');
    return operation.mock.calls.length;
  }

  test('is sent once if its server redirects it to itself and shuts down', async () => {
    const { url, server } = await serve((response) => {
      server.close();
      response.writeHead(303, { location: '/receipt', connection: 'close' }).end();
    });
    expect(await countAttempts(url)).toBe(1);
  });

  test('is retried if the server was down already', async () => {
    const { url, server } = await serve(200);
    await new Promise((closed) => server.close(closed));
    expect(await countAttempts(url)).toBe(4);
  });
});

test('an abort reaches the request that follows the redirect', async () => {
  const controller = new AbortController();
  const { url } = await serve(redirect(303, '/next'), (response) => {
    response.on('close', closed);
    controller.abort('stop');
  });
  const closed = jest.fn();
  await expect(send(new Request(url, { ...POST, signal: controller.signal }))).rejects.toBe('stop');
  while (closed.mock.calls.length === 0) await wait(1);
});

test('credentials that a user’s own fetch adds do not follow a redirect to another origin', async () => {
  const other = await serve(200);
  const { url } = await serve(redirect(303, other.url));
  const signed = (input, init) => fetch(input, { ...init, headers: { authorization: 'secret' } });
  await fastFetch({ fetch: signed })(url, POST);
  expect(other.requests.map((request) => request.headers.authorization)).toEqual([undefined]);
});

test('a mock’s redirect is returned as it is', async () => {
  const response = new Response(null, { status: 302, headers: { location: 'http://127.0.0.1/' } });
  const mock = jest.spyOn(globalThis, 'fetch').mockResolvedValue(response);
  expect([await send('http://127.0.0.1/pay', POST), mock.mock.calls.length]).toEqual([response, 1]);
});

test('in a browser, fetch follows the redirect itself', async () => {
  const mock = jest.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(null));
  globalThis.origin = 'http://127.0.0.1';
  await send('http://127.0.0.1/pay', POST).finally(() => delete globalThis.origin);
  expect(mock.mock.calls[0][1].redirect).toBeUndefined();
});

test.each([
  ['bytes', () => Buffer.from('a=1'), (body) => body.fill('9'), 'a=1'],
  ['parameters', () => new URLSearchParams('a=1'), (body) => body.set('a', '9'), 'a=1'],
  [
    'a form',
    () => new FormData(),
    (body) => body.set('a', 'changed'),
    expect.not.stringContaining('changed'),
  ],
])(
  '%s that are changed after the call follow a 307 as they were',
  async (_kind, make, change, sent) => {
    const { url, requests } = await serve(redirect(307, '/next'), 200);
    const body = make();
    const pending = send(url, { method: 'POST', body });
    change(body);
    await pending;
    expect(requests[1].body).toEqual(sent);
  },
);

test('mode: same-origin keeps a request from another origin', async () => {
  const other = await serve(200);
  const { url } = await serve(redirect(307, other.url));
  await expect(send(url, { ...POST, mode: 'same-origin' })).rejects.toThrow('fetch failed');
  expect(other.requests).toEqual([]);
});

test('a clone of any final response says that it was redirected', async () => {
  const { url } = await serve(redirect(303, '/next'), 404);
  expect((await send(url, POST)).clone().clone().redirected).toBe(true);
});

test.each([undefined, { maxAttempts: 2 }])(
  'as the global fetch, with retry: %j, it sees a redirect',
  async (options) => {
    const { url, server } = await serve((response) => {
      server.close();
      response.writeHead(303, { location: '/receipt', connection: 'close' }).end();
    });
    const retrying = fastFetch({ fetch });
    jest.spyOn(globalThis, 'fetch').mockImplementation(retrying);
    const operation = jest.fn(() => fetch(url, { ...POST, retry: options }));
    await expect(retry(operation, { delay: 0 })).rejects.toThrow('fetch failed');
    expect(operation).toHaveBeenCalledTimes(1);
  },
);

test('an outer run does not repeat a POST whose redirect was returned', async () => {
  const { url, requests } = await serve(redirect(303, '/receipt'));
  const pay = () => send(url, { ...POST, redirect: 'manual' }).then(() => Promise.reject('not ok'));
  await expect(retry(pay, { delay: 0 })).rejects.toBe('not ok');
  expect(requests).toHaveLength(1);
});

test.each(['xhttp://127.0.0.1/', 'https2://127.0.0.1/'])(
  'a redirect to %s is refused by name',
  async (location) => {
    const { url } = await serve(redirect(303, location));
    const { cause } = await send(url, POST).catch((error) => error);
    expect(cause.message).toBe('A redirect must lead to an HTTP URL without credentials');
  },
);

test.each([
  ['its own body', undefined, undefined],
  ['another body', 'other', 'manual'],
])(
  'a Request like Bun’s with %s is cloned only if that costs no memory',
  async (_body, body, mode) => {
    class Lenient extends Request {
      constructor(input, init) {
        super(input, { ...init, mode: 'cors' });
      }
    }
    const mock = jest.spyOn(globalThis, 'fetch').mockResolvedValue(new Response(null));
    await send(new Lenient('http://127.0.0.1/', POST), { body });
    expect(mock.mock.calls[0][1].redirect).toBe(mode);
  },
);
