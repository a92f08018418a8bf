// Redirects are the wrapped fetch's business. Plain fetch is the reference.

import { retry } from '@retrykit/core';
import { Agent } from 'undici';
import { wait } from '@retrykit/test-support';
import { fastFetch, serve, streamOf } from '@retrykit/test-support/http';

const send = fastFetch();
const native = fetch;
const POST = { method: 'POST', body: 'pay' };
const streamed = (method) => ({ method, body: streamOf('pay').stream, duplex: 'half' });
const redirect = (status, location, headers?) => (response) =>
  response.writeHead(status, { location, ...headers }).end();

test.each([
  [
    'the global fetch',
    (signed) => (jest.spyOn(globalThis, 'fetch').mockImplementation(signed), {}),
  ],
  ['the option fetch, under targets', (signed, url) => ({ fetch: signed, targets: [url] })],
])(
  'a token that %s adds does not follow a redirect to another origin',
  async (_wrapper, install) => {
    const other = await serve(200);
    const { url, requests } = await serve(redirect(303, other.url));
    const signed = (input, init) =>
      native(input, { ...init, headers: { authorization: 'secret' } });
    await fastFetch(install(signed, url))(url, POST);
    const tokens = [...requests, ...other.requests].map(({ headers }) => headers.authorization);
    expect(tokens).toEqual(['secret', undefined]);
  },
);

describe('a dispatcher inside a Request', () => {
  async function countDispatches(call) {
    const agent = new Agent();
    const dispatch = jest.spyOn(agent, 'dispatch');
    await (await call(agent)).text();
    const count = dispatch.mock.calls.length;
    await agent.destroy();
    return count;
  }

  test('is used for a POST and its redirect', async () => {
    const { url } = await serve(redirect(303, '/receipt'), 200);
    const call = (dispatcher) => send(new Request(url, { ...POST, dispatcher }));
    expect(await countDispatches(call)).toBe(2);
  });

  test.each([{}, { method: 'PUT', body: 'data' }])(
    'is used at each target, with %j',
    async (init) => {
      const targets = [(await serve(503)).url, (await serve(200)).url];
      const call = (dispatcher) =>
        fastFetch({ targets })(new Request(targets[0], { ...init, dispatcher }));
      expect(await countDispatches(call)).toBe(2);
    },
  );
});

test.each([
  [
    'a stream in its Request gets a 307',
    redirect(307, '/'),
    (url) => [new Request(url, streamed('POST'))],
  ],
  ['it is redirected for ever', redirect(307, '/'), (url) => [url, POST]],
  [
    'its redirect has a Referrer-Policy',
    (response, { url }) =>
      url === '/'
        ? redirect(303, '/next', { 'referrer-policy': 'no-referrer' })(response)
        : response.end(),
    (url) => [url, { ...POST, referrer: `${url}cart` }],
  ],
])('an unkeyed POST goes as in plain fetch if %s', async (_case, reply, argumentsFor) => {
  const { url, requests } = await serve(reply);
  const results = [];
  for (const each of [fetch, send]) {
    const end = await each(...argumentsFor(url)).then(({ status }) => status, String);
    results.push([end, requests.splice(0)]);
  }
  expect(results[1]).toEqual(results[0]);
});

test.each([
  ['a streamed PUT gets a 307', (other) => other, () => streamed('PUT')],
  ['mode: same-origin refuses a redirect', (other) => other, () => ({ mode: 'same-origin' })],
  ['a Location has credentials', (other) => other.replace('//', '//user:secret@'), () => ({})],
  ['a Location is no URL', () => 'http://[', () => ({})],
  ['a Location is not HTTP', () => 'data:,text', () => ({})],
  ['redirect: error meets one', (other) => other, () => ({ redirect: 'error' })],
])('there is one attempt if %s', async (_case, locationOf, init) => {
  const other = await serve(200);
  const { url, requests } = await serve(redirect(307, locationOf(other.url)));
  await expect(send(url, init())).rejects.toThrow('fetch failed');
  expect([requests.length, other.requests.length]).toEqual([1, 0]);
});

test('an outer run sends a POST once if its server redirects it to itself and shuts down', async () => {
  const { url, server } = await serve((response) => {
    server.close();
    redirect(303, '/receipt', { connection: 'close' })(response);
  });
  const operation = jest.fn(() => wait(1).then(() => send(url, POST)));
  await expect(retry(operation, { delay: 0 })).rejects.toThrow('fetch failed');
  expect(operation).toHaveBeenCalledTimes(1);
});

test.each(['manual', 'error'])(
  'an outer run sends a POST once if it is redirected under redirect: %s',
  async (mode) => {
    const { url, requests } = await serve(redirect(303, '/receipt'));
    const pay = () => send(url, { ...POST, redirect: mode }).then(() => Promise.reject('not ok'));
    await expect(retry(pay, { delay: 0 })).rejects.toBeDefined();
    expect(requests).toHaveLength(1);
  },
);
