// The retrying fetch inside another run.

import { once } from 'node:events';
import { CircuitBreaker } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import axios from 'axios';
import ky from 'ky';
import OpenAI from 'openai';
import { Agent } from 'undici';
import { recorder, templateOf } from '@retrykit/test-support';
import { fastFetch, serve } from '@retrykit/test-support/http';
import { until } from '@retrykit/test-support/until';

const retrying = fastFetch();
const outer = (operation, options?) =>
  templateOf({ delay: 1 })
    .invoke(operation, options)
    .catch((error) => error);

async function check(pending) {
  const response = await pending;
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
}

test('under retryNested: false, its last 503 is final', async () => {
  const { url, requests } = await serve(503);
  await outer(({ signal }) => check(retrying(url, { signal })), { retryNested: false });
  expect(requests).toHaveLength(6);
});

describe('an unkeyed POST is not repeated by the run around it', () => {
  const post = (url, signal?) => retrying(url, { method: 'POST', signal });
  const told = (response) => response.writeHead(500, { 'x-should-retry': 'false' }).end();
  const api = ky.create({ fetch: retrying, retry: 0 });
  const openai = (baseURL) =>
    new OpenAI({ apiKey: 'test', baseURL, maxRetries: 0, fetch: retrying });

  test.each([
    ['a cut, by its error', 'reset', (url) => post(url)],
    ['a cut, by a cause', 'reset', (url) => openai(url).post('/')],
    ['a cut, through another run', 'reset', (url) => templateOf().execute(() => post(url))],
    [
      'a cut, by the link',
      'reset',
      (url, signal) => post(url, signal).catch(() => Promise.reject('x')),
    ],
    ['a 503, by the link', 503, (url, signal) => check(post(url, signal))],
    ['a 503, by ky’s error', 503, (url) => api.post(url)],
    ['a 503, by openai’s error', 503, (url) => openai(url).post('/')],
    ['a 500 that is final, by ky’s error', told, (url) => api.post(url)],
    ['the outer attempt’s timeout', 'hang', (url, signal) => post(url, signal)],
    ['a 503, before the first await', 503, (url) => check(post(url))],
    [
      'a 503, by axios’s error',
      503,
      (url) => axios.post(url, '', { adapter: 'fetch', env: { fetch: retrying } }),
    ],
    ['ky’s timeout', 'hang', (url) => api.post(url, { timeout: 100 })],
    ['the outer timeout, through ky', 'hang', (url, signal) => api.post(url, { signal })],
    [
      'the outer timeout, through openai',
      'hang',
      (url, signal) => openai(url).post('/', { signal }),
    ],
    [
      'the outer timeout, through axios',
      'hang',
      (url, signal) => axios.post(url, '', { signal, adapter: 'fetch', env: { fetch: retrying } }),
    ],
    ['its own deadline', 'hang', (url) => post(url, AbortSignal.timeout(100))],
  ])('after %s', async (failure, reply, send) => {
    const [{ url, requests }, listener] = [await serve(reply), recorder()];
    const later = async ({ signal }) => (
      failure.includes('first await') || (await null),
      send(url, signal)
    );
    await outer(later, { attemptTimeout: 500, listeners: [listener] });
    expect(requests).toHaveLength(1);
    expect(listener.calls.at(-1).rest[0].message).toMatch(
      /not safe to repeat may have been carried out$/,
    );
  });

  test('after a 503 that retryIfResult rejects', async () => {
    const { url, requests } = await serve(503);
    await outer(() => post(url), { retryIfResult: ({ ok }) => !ok });
    expect(requests).toHaveLength(1);
  });

  test.each([429, 401])('unless it was turned away with a %d', async (status) => {
    const { url, requests } = await serve(status);
    await outer(({ signal }) => check(post(url, signal)));
    expect(requests).toHaveLength(4);
  });

  test.each([
    ['error', 4, expect.stringContaining('no more retries')],
    ['manual', 4, expect.stringContaining('no more retries')],
    ['follow', 1, expect.stringContaining("redirect: 'error'")],
  ])('a refused connection under redirect: %s is tried %d times', async (redirect, times, why) => {
    const { url, server } = await serve(200);
    await once(server.close(), 'close');
    const operation = jest.fn(({ signal }) => retrying(url, { method: 'POST', signal, redirect }));
    const { explanation } = await templateOf({ delay: 1 })
      .execute(operation)
      .catch((error) => error);
    expect([operation.mock.calls.length, explanation]).toEqual([times, why]);
  });
});

test('bodies that retryIfResult rejects give their connections back', async () => {
  const large = (response) => response.writeHead(503).end('x'.repeat(3e5));
  const { url } = await serve(large, large, large, 200);
  const dispatcher = new Agent({ connections: 3 });
  const response = await outer(({ signal }) => fetch(url, { dispatcher, signal }), {
    retryIfResult: ({ ok }) => !ok,
    attemptTimeout: 5000,
  });
  expect(await response.text()).toBe('ok');
  await dispatcher.destroy();
});

describe('in a scope', () => {
  const scoped = (operation) => withRetryScope({ retryNested: false }, () => outer(operation));
  const told = (response) => response.writeHead(500, { 'x-should-retry': 'false' }).end();

  test.each([
    ['its last 503', 503, {}, 6],
    ['a 500 that says not to retry', told, {}, 1],
    ['an unkeyed POST', 503, { method: 'POST' }, 1],
  ])('%s is final with nothing passed on', async (_kind, reply, init, count) => {
    const { url, requests } = await serve(reply);
    await scoped(() => check(retrying(url, init)));
    expect(requests).toHaveLength(count);
  });

  test('it keeps to the deadline', async () => {
    const { url, requests } = await serve(503);
    const slow = fastFetch({ initialInterval: '3s' });
    const response = await withRetryScope({ timeout: '2s' }, () => slow(url));
    expect([await response.text(), requests.length]).toEqual(['busy', 1]);
  });

  test('an abort closes its request', async () => {
    const controller = new AbortController();
    const { url, sockets } = await serve(() => controller.abort('stop'));
    await expect(withRetryScope({ signal: controller.signal }, () => retrying(url))).rejects.toBe(
      'stop',
    );
    await until(() => [...sockets].every((socket) => socket.bytesRead === 0));
  });

  test('a 500 that says not to retry is a failure to a breaker', async () => {
    const [{ url }, breaker] = [await serve(told), new CircuitBreaker({ minimumCalls: 1 })];
    expect([(await fastFetch({ guards: [breaker] })(url)).status, breaker.state]).toEqual([
      500,
      'open',
    ]);
  });
});

describe('under retryNested: false', () => {
  const strictly = (operation) => outer(operation, { retryNested: false });

  test('a fetch that is allowed no retry stops nothing', async () => {
    const [dead, busy, well] = [await serve(200), await serve(503), await serve(200)];
    await once(dead.server.close(), 'close');
    const urls = [dead.url, busy.url, well.url];
    await strictly(({ signal, retryCount }) =>
      check(retrying(urls[retryCount], { signal, retry: false })),
    );
    expect(well.requests).toHaveLength(1);
  });

  test('a fetch that gave up and was caught stops nothing', async () => {
    const { url } = await serve('reset');
    async function operation({ signal, retryCount }) {
      await retrying(url, { signal }).catch(() => {});
      return retryCount || Promise.reject({ code: '40001' });
    }
    expect(await strictly(operation)).toBe(1);
  });

  test('its last 503 is final also through a run that returns it', async () => {
    const { url, requests } = await serve(503);
    const get = (signal) => outer((inner) => retrying(url, inner), { signal });
    await strictly(({ signal }) => check(get(signal)));
    expect(requests).toHaveLength(6);
  });

  test('its give-up is known by the cause of an error that a client has copied', async () => {
    const { url, requests } = await serve('reset');
    await strictly(() =>
      retrying(url).catch(({ cause }) => Promise.reject(new Error('', { cause }))),
    );
    expect(requests).toHaveLength(6);
  });
});

test('a context in place of init aborts the request at the attempt’s timeout', async () => {
  let closed = 0;
  const { url, requests } = await serve((response) => response.on('close', () => closed++));
  await outer((context) => retrying(url, context), { attemptTimeout: 150 });
  await until(() => closed === 4);
  expect(requests).toHaveLength(4);
});

test.each([
  [{}, 200],
  [{ 'x-restate-error-source': 'ingress' }, 409],
])('after a lost answer, a 409 with %j ends in a %d', async (headers, status) => {
  const { url } = await serve('reset', (response) => response.writeHead(409, headers).end(), 200);
  expect((await retrying(url, { method: 'POST', idempotencyKey: 'k' })).status).toBe(status);
});
