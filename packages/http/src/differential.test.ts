// While nothing fails, the retrying fetch does what the fetch that it wraps would do.

import { Readable } from 'node:stream';
import { Hedge } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import fc from 'fast-check';
import { serve, streamOf, stubFetch } from '@retrykit/test-support/http';

const native = fetch;
const TEXT = 'payload';
const BODIES = {
  none: () => undefined,
  null: () => null,
  text: () => TEXT,
  bytes: () => new TextEncoder().encode(TEXT),
  buffer: () => new TextEncoder().encode(TEXT).buffer,
  blob: () => new Blob([TEXT], { type: 'text/x-mine' }),
  parameters: () => new URLSearchParams({ a: TEXT }),
  form() {
    const form = new FormData();
    form.append('file', new Blob([TEXT]), 'a.txt');
    return form;
  },
  'web stream': () => streamOf('pay', 'load').stream,
  'Node stream': () => Readable.from([Buffer.from(TEXT)]),
};
const HEADERS = {
  none: () => undefined,
  object: () => ({ 'X-Mine': '1', Cookie: 'secret' }),
  pairs: () => [
    ['X-Mine', '1'],
    ['X-Mine', '2'],
  ],
  Headers: () => new Headers({ 'X-Mine': '3', 'Content-Type': 'a/b' }),
  keyed: () => ({ 'Idempotency-Key': 'k' }),
};
const TOKEN = { authorization: 'secret' };
/** The usual ways of adding a token. */
const WRAPPERS = {
  none: native,
  spreading: (input, init) => native(input, { ...init, headers: { ...init?.headers, ...TOKEN } }),
  async rebuilding(input, init) {
    const request = new Request(input, init);
    request.headers.set('authorization', TOKEN.authorization);
    return native(await Promise.resolve(request));
  },
  async reading(input, init) {
    const signed = input instanceof Request ? await input.clone().text() : '';
    if (input instanceof Request) input.headers.set('signed', String(signed.includes(TEXT)));
    return native(input, init);
  },
};

const oneOf = (...values) => fc.constantFrom(...values);
const settings = fc.record(
  {
    method: oneOf(
      undefined,
      'GET',
      'HEAD',
      'OPTIONS',
      'QUERY',
      'PUT',
      'DELETE',
      'POST',
      'post',
      'PATCH',
    ),
    body: oneOf(...Object.keys(BODIES)),
    headers: oneOf(...Object.keys(HEADERS)),
    redirect: oneOf(undefined, 'follow', 'manual', 'error'),
    referrer: oneOf(undefined, 'http://127.0.0.1/cart'),
    mode: oneOf(undefined, 'cors', 'same-origin'),
    cache: oneOf(undefined, 'no-store'),
  },
  { requiredKeys: [] },
);
const scenario = fc.record({
  request: fc.option(settings, { nil: undefined, freq: 2 }),
  init: fc.option(settings, { nil: undefined, freq: 4 }),
  status: oneOf(200, 200, 204, 404, 301, 302, 303, 307, 308),
  leadsAway: fc.boolean(),
  wrapper: oneOf(...Object.keys(WRAPPERS)),
  isGlobal: fc.boolean(),
  targets: fc.boolean(),
  hedge: fc.boolean(),
  resume: fc.boolean(),
});

function toInit({ body, headers, ...rest }) {
  const hasBody = body && !/^(GET|HEAD|undefined)$/.test(rest.method);
  return {
    ...rest,
    headers: HEADERS[headers]?.(),
    ...(hasBody && { body: BODIES[body](), duplex: 'half' }),
  };
}

/** What the caller sees. */
async function describeEnd(call) {
  try {
    const response = await call();
    const { status, statusText, url, redirected, type, headers } = response;
    return [status, statusText, url, redirected, type, headers.get('etag'), await response.text()];
  } catch (error) {
    return [String(error), String(error.cause)];
  }
}

/** What a server got, without the differences that the manual names. */
function describeRequests(requests, { resume, wrapper }) {
  return requests.splice(0).map(({ headers, ...request }) => {
    const compared = { ...request, ...headers };
    if (resume) delete compared['accept-encoding'];
    // This wrapper loses a referrer, and makes a header of each pair in a list, also of ours.
    if (wrapper === 'spreading') for (const name of ['referer', '2']) delete compared[name];
    return JSON.parse(JSON.stringify(compared).replace(/undici-\d+/g, ''));
  });
}

/** Where Node's own fetch fails for a fault of its own, and ours does not. */
const losesBytes = (end) => /detached ArrayBuffer/.test(end[1]);

test('any request gives the servers and the caller what the wrapped fetch gives', async () => {
  const answer = (response) => response.writeHead(200, { etag: '"1"' }).end('ok');
  const other = await serve(answer);
  const own = await serve((response, { url }) => {
    const [, status, where] = url.split('/');
    if (!where || status === '200') return answer(response);
    const location = where === 'away' ? other.url : '/next';
    response.writeHead(Number(status), { location }).end('other');
  });
  const ends = new Set();

  async function compare(given) {
    const { request, init, wrapper, isGlobal, targets, hedge, resume } = given;
    // A key goes in `init`, where it overrides what these wrappers do to a `Request`'s headers.
    fc.pre(request?.headers !== 'keyed' || !['spreading', 'reading'].includes(wrapper));
    const url = `${own.url}${given.status}/${given.leadsAway ? 'away' : 'here'}`;
    const ours = createRetryingFetch({
      fetch: isGlobal ? undefined : WRAPPERS[wrapper],
      targets: targets ? [other.url, own.url] : undefined,
      hedge: hedge && new Hedge({ after: '1h' }),
      resume,
    });
    globalThis.fetch = isGlobal ? WRAPPERS[wrapper] : native;
    const results = [];
    for (const each of [WRAPPERS[wrapper], ours]) {
      const call = () =>
        each(request ? new Request(url, toInit(request)) : url, init && toInit(init));
      const end = await describeEnd(call);
      results.push({
        end,
        sent: [own, other].map(({ requests }) => describeRequests(requests, given)),
      });
    }
    ends.add(results[0].end[0]);
    if (!losesBytes(results[0].end)) expect(results[1]).toEqual(results[0]);
  }

  await fc
    .assert(fc.asyncProperty(scenario, compare), { seed: 31, numRuns: 400 })
    .finally(() => (globalThis.fetch = native));
  expect([...ends]).toEqual(
    expect.arrayContaining([200, 204, 404, 307, 'TypeError: fetch failed']),
  );
});

test.each([
  ['a GET', {}],
  ['an unkeyed POST', { method: 'POST', body: new Uint8Array(9), headers: { A: '1' } }],
])(
  '%s reaches the wrapped fetch as it is, and so does its response the caller',
  async (_kind, init) => {
    const response = new Response('ok');
    const fetch = stubFetch(() => response);
    const targets = ['http://a.test', 'http://b.test'];
    expect(await createRetryingFetch({ fetch, targets })('http://a.test/', init)).toBe(response);
    expect(fetch.calls).toEqual([{ input: 'http://a.test/', init }]);
    expect(fetch.calls[0].init.body).toBe(init.body);
  },
);

test.each([
  ['an unkeyed POST', { method: 'POST' }],
  ['a download', { retry: { resume: true } }],
  ['a GET with a timeout', { retry: { attemptTimeout: '1h' } }],
])('an abort closes the reader of %s, though no read is pending', async (_kind, init) => {
  const { url } = await serve((response) => response.writeHead(200, { etag: '"1"' }).write('a'));
  const [controller, reason] = [new AbortController(), new Error('stop')];
  const response = await createRetryingFetch()(url, { ...init, signal: controller.signal });
  const reader = response.body.getReader();
  await reader.read();
  controller.abort(reason);
  await expect(reader.closed).rejects.toBe(reason);
});
