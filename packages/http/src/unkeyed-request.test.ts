// When a run around an unkeyed POST repeats it, on real sockets.

import { once } from 'node:events';
import { ConcurrencyLimiter, RateLimiter, retry, RetryTemplate } from '@retrykit/core';
import { outsideRetryScope, withRetryScope } from '@retrykit/core/scope';
import { Retryable } from '@retrykit/decorators';
import { firstValueFrom, from } from 'rxjs';
import { collect, heapGrowth, wait } from '@retrykit/test-support';
import { fastFetch, serve, stubFetch } from '@retrykit/test-support/http';
import { until } from '@retrykit/test-support/until';

const retrying = fastFetch();
const post = (url, init?) => retrying(url, { method: 'POST', ...init });
const outer = (operation, options?) =>
  retry(operation, { delay: 1, ...options }).catch((error) => error);
const failAfter = (pending) => pending.then(() => Promise.reject(new Error('own error')));

async function deadUrl() {
  const { url, server } = await serve(200);
  await once(server.close(), 'close');
  return url;
}

function busyLimiter(millis) {
  const limiter = new ConcurrencyLimiter(1);
  void limiter.execute(() => wait(millis));
  return limiter;
}

describe.each([
  ['a limiter', () => busyLimiter(20)],
  ['a store', () => new RateLimiter({ store: { consume: () => wait(5), block: async () => {} } })],
])('a POST that waits for %s and gets a 503 is sent once', (_guard, makeGuard) => {
  class Shop {
    @Retryable({ delay: 1 })
    async *generator(send) {
      yield await send();
    }
    @Retryable({ delay: 1 })
    observable(send) {
      return from(send());
    }
  }

  test.each([
    ['retry', (send) => retry(send, { delay: 1 })],
    [
      'two runs',
      (send) =>
        outer(() =>
          retry(send, { guards: [busyLimiter(5)], delay: 1 }).catch(() => Promise.reject('other')),
        ),
    ],
    ['an async * method', (send) => collect(new Shop().generator(send))],
    ['an Observable method', (send) => firstValueFrom(new Shop().observable(send))],
  ])('from %s', async (_caller, run) => {
    const { url, requests } = await serve(503);
    const retry = { guards: [makeGuard()] };
    await run(() => failAfter(post(url, { retry }))).catch(() => {});
    expect(requests).toHaveLength(1);
  });
});

describe('when the outer attempt times out', () => {
  test('a POST that it sends afterwards, and that is lost in the back-off, is sent once', async () => {
    const { url, requests } = await serve('reset');
    const late = ({ retryCount }) => wait(retryCount ? 0 : 40).then(() => post(url));
    await withRetryScope({}, () => outer(late, { attemptTimeout: 20, delay: 200 }));
    await until(() => requests.length > 0);
    expect(requests).toHaveLength(1);
  });

  test('the same while the retry waits for a guard', async () => {
    const { url, requests } = await serve('reset');
    const permit = { settle() {} };
    const guards = [
      { admit: (step) => (step === 'retry' ? wait(200).then(() => permit) : permit) },
    ];
    const late = ({ retryCount }) => wait(retryCount ? 0 : 40).then(() => post(url));
    await withRetryScope({}, () => outer(late, { attemptTimeout: 20, guards }));
    await until(() => requests.length > 0);
    expect(requests).toHaveLength(1);
  });

  test.each([
    ['is sent later, and so not repeated', () => undefined, 'AttemptTimeoutError'],
    ['is cancelled by its signal, and so retried', (signal) => signal, 200],
  ])('a POST in a limiter’s queue %s', async (_end, signalOf, end) => {
    const [{ url, requests }, retry] = [await serve(200), { guards: [busyLimiter(400)] }];
    const send = ({ signal }) => post(url, { retry, signal: signalOf(signal) });
    const { name, status } = await outer(send, { attemptTimeout: 300 });
    await until(() => requests.length > 0);
    expect([name ?? status, requests.length]).toEqual([end, 1]);
  });

  test('a POST whose body it is still reading is sent once', async () => {
    const { url, requests } = await serve((response) => response.write('a'));
    await outer(async () => (await post(url)).text(), { attemptTimeout: 200 });
    expect(requests).toHaveLength(1);
  });
});

test('a POST that a failed attempt left behind is not repeated', async () => {
  const { url, requests } = await serve('reset');
  const operation = ({ signal }) =>
    Promise.all([Promise.reject('other'), wait(5).then(() => post(url, { signal }))]);
  await outer(operation, { delay: 200 });
  await until(() => requests.length > 0);
  expect(requests).toHaveLength(1);
});

describe('a POST whose body is cut', () => {
  test.each([
    [
      'linked, under any error',
      (url, signal) =>
        post(url, { signal }).then((r) => r.json().catch(() => Promise.reject('own'))),
    ],
    ['with no link, under the body’s error', async (url) => (await post(url)).json()],
    ['read as a stream', async (url) => collect((await post(url)).body)],
    ['read through a clone', async (url) => (await post(url)).clone().text()],
  ])('is sent once: %s', async (_how, send) => {
    const { url, requests } = await serve('cut');
    await outer(({ signal }) => wait(1).then(() => send(url, signal)));
    expect(requests).toHaveLength(1);
  });

  test('may be followed by a stream’s resume', async () => {
    const { url } = await serve('cut', 200);
    const open = async ({ signal }) => (await post(url, { signal })).body;
    const items = new RetryTemplate({ delay: 1 }).stream(open, {
      resume: (_last, context) => open(context),
    });
    expect(Buffer.concat(await collect(items)).toString()).toBe('halfok');
  });
});

test('a POST’s response reads as fetch’s does, and cancelling it closes the connection', async () => {
  let isClosed = false;
  const { url } = await serve(200, (response) =>
    response.on('close', () => (isClosed = true)).write('a'),
  );
  const [whole, endless] = [await post(url), await post(url)];
  const reader = whole.body.getReader({ mode: 'byob' });
  const [first, last] = [
    await reader.read(new Uint8Array(9)),
    await reader.read(new Uint8Array(9)),
  ];
  expect([whole.url, Buffer.from(first.value).toString(), last.done]).toEqual([url, 'ok', true]);
  await endless.body.cancel();
  await until(() => isClosed);
});

describe('after a redirect', () => {
  const seeOther = (location) => (response) => response.writeHead(303, { location }).end();
  const postsIn = (requests) => requests.filter(({ method }) => method === 'POST');

  test('a refused connection is the failure of a POST that was carried out', async () => {
    const { url, requests } = await serve(seeOther(await deadUrl()));
    await outer(({ signal }) => post(url, { signal }));
    expect(requests).toHaveLength(1);
  });

  test('a 404 is the failure of a POST that was carried out', async () => {
    const { url, requests } = await serve(seeOther('/receipt'), 404);
    await outer(({ signal }) => failAfter(post(url, { signal })));
    expect(postsIn(requests)).toHaveLength(1);
  });

  test('a port that fetch refuses is the failure of a POST that was carried out', async () => {
    const { url, requests } = await serve(seeOther('http://127.0.0.1:1/'));
    await outer(({ signal }) => post(url, { signal }));
    expect(requests).toHaveLength(1);
  });
});

test.each([
  [{ code: 'ENOTFOUND' }, {}, 4],
  [{ code: 'ECONNRESET' }, {}, 1],
  [{ code: 'UND_ERR_INVALID_ARG' }, {}, 4],
  [{ code: 'ConnectionRefused', path: 'https://pay.test/pay' }, {}, 4],
  [{ code: 'ConnectionRefused' }, {}, 1],
  [{ code: 'ConnectionRefusedLater', path: 'https://pay.test/pay' }, {}, 1],
  [{ code: 'NoConnectionRefused', path: 'https://pay.test/pay' }, {}, 1],
  [{ code: 'ConnectionRefused', path: 'https://pay.test/pay' }, { method: 'PROPPATCH' }, 1],
  [{ code: 'ConnectionRefused', path: 'https://pay.test/pay' }, { method: 'POSTS' }, 1],
  [{ message: 'malformed' }, { method: 'NO METHOD', redirect: 'follow' }, 4],
])(
  'a POST that follows no redirect and fails with %j, given %j, is tried %d times',
  async (cause, init, times) => {
    const fetch = stubFetch(() =>
      Promise.reject(cause.path ? cause : new TypeError('fetch failed', { cause })),
    );
    await outer(() =>
      post('https://pay.test/pay', { redirect: 'error', ...init, retry: { fetch } }),
    );
    expect(fetch.calls).toHaveLength(times);
  },
);

test.each([
  ['parsing', (response) => response.json()],
  ['a commit', () => Promise.reject({ code: '40001' })],
])('a POST that got a 200 is sent once if %s then fails', async (_step, next) => {
  const { url, requests } = await serve(200);
  await outer(() => post(url).then(next));
  expect(requests).toHaveLength(1);
});

test('where a body does not show how it ends, as on Bun, its error still stops a run', async () => {
  const body = { getReader: () => ({ read: () => Promise.reject(new Error('cut')) }) };
  const fetch = stubFetch(() => Object.defineProperty(new Response(), 'body', { value: body }));
  await outer(() => wait(1).then(async () => (await post('/', { retry: { fetch } })).text()));
  expect(fetch.calls).toHaveLength(1);
});

test.each([
  ['without a scope', (work) => work()],
  ['in scopes', (work) => withRetryScope({}, work)],
])(
  'a run with a failed POST does not stop one that shares its error, %s',
  async (_where, start) => {
    const { url } = await serve(503);
    const batch = {};
    batch.promise = new Promise((_resolve, reject) => (batch.reject = reject));
    const reader = start(() =>
      outer(
        ({ retryCount }) =>
          retryCount || batch.promise.catch((error) => wait(20).then(() => Promise.reject(error))),
      ),
    );
    const writer = start(() =>
      outer(() => post(url).then(() => (batch.reject(new Error('batch')), batch.promise))),
    );
    expect([(await writer).message, await reader]).toEqual(['batch', 1]);
  },
);

test('a long-lived scope and attempt keep nothing of their failed POSTs', async () => {
  const send = fastFetch({ fetch: async () => new Response(null, { status: 503 }) });
  async function sendMany(count) {
    for (let sent = 0; sent < count; sent++) await send('http://127.0.0.1/', { method: 'POST' });
  }
  const measure = () => sendMany(2000).then(() => heapGrowth(() => sendMany(10_000)));
  expect(await withRetryScope({}, () => retry(measure))).toBeLessThan(300_000);
});

test('a POST in outsideRetryScope stops no run, also before the first await', async () => {
  const { url, requests } = await serve(503);
  await outer(() => failAfter(outsideRetryScope(() => post(url))));
  expect(requests).toHaveLength(4);
});
