// The ways in which a run learns that a request inside it must not be repeated.

import { createRetryingFetch } from '@retrykit/http';
import { collect, hang, settle, templateOf, useFakeClock, wait } from '@retrykit/test-support';
import { streamOf, stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const PAY = 'http://127.0.0.1/pay';
const template = templateOf();

function poster(...replies) {
  const stub = stubFetch(...replies);
  const fetch = createRetryingFetch({ fetch: stub });
  const post = (init?, input = PAY) => fetch(input, { method: 'POST', ...init });
  return Object.assign(post, { calls: stub.calls });
}

test('through the attempt’s signal alone, and it says why', async () => {
  const post = poster(503);
  async function operation({ signal }) {
    await null;
    await post({ signal });
    throw new Error('failed');
  }
  const { error } = await settle(template.execute(operation));
  expect([post.calls.length, error.reason]).toEqual([1, 'not-retryable']);
  expect(error.explanation).toContain('not safe to repeat');
});

test.each([
  [503, 1],
  [429, 4],
])('through the Request in its error: a %d is sent %d times', async (status, times) => {
  const post = poster(status);
  async function operation() {
    await null;
    const request = new Request(PAY);
    await post({}, request);
    throw { request };
  }
  const { value } = await settle(
    template.invoke(operation, { retryNested: false, recover: () => 'recovered' }),
  );
  expect([post.calls.length, value]).toEqual([times, times === 1 ? undefined : 'recovered']);
});

test('through the response in its error, even one that shouldRetry does not retry', async () => {
  const headers = { 'x-restate-error-source': 'invocation' };
  const post = poster(() => new Response(null, { status: 500, headers }));
  async function operation() {
    await null;
    throw { response: await post() };
  }
  const { error } = await settle(template.invoke(operation));
  expect([post.calls.length, error.response.status]).toEqual([1, 500]);
});

test('through the error with which its own timeout has cut the request', async () => {
  const post = poster(
    (_input, { signal }) =>
      new Promise((_, reject) => (signal.onabort = () => reject(signal.reason))),
  );
  async function operation({ signal }) {
    await null;
    const unlinked = new AbortController();
    signal.onabort = () =>
      queueMicrotask(() => queueMicrotask(() => unlinked.abort(signal.reason)));
    await post({ signal: unlinked.signal });
  }
  await settle(template.invoke(operation, { attemptTimeout: 10 }));
  expect(post.calls).toHaveLength(1);
});

test('a run ignores a POST that began before it', async () => {
  const [failed, refused] = [poster(503), poster(429)];
  const sibling = () => template.invoke(() => refused().then(() => Promise.reject('busy')));
  await settle(template.invoke(() => Promise.allSettled([failed(), sibling()])));
  expect(refused.calls).toHaveLength(4);
});

test.each([
  [408, {}, 1],
  [500, { 'x-restate-error-source': 'invocation' }, 1],
  [409, {}, 4],
  [400, {}, 4],
  [300, {}, 1],
])('a POST that got a %d with %j is sent %d times', async (status, headers, times) => {
  const post = poster(() => new Response(null, { status, headers }));
  await settle(template.invoke(() => post().then(() => Promise.reject('failed'))));
  expect(post.calls).toHaveLength(times);
});

test('a stream is resumed after the POST that opened it has broken', async () => {
  const post = poster(
    () => new Response(streamOf('a', new Error('cut')).stream),
    () => new Response('b'),
  );
  const open = async ({ signal }) => (await post({ signal })).body;
  const items = template.stream(open, { resume: (_last, context) => open(context) });
  expect(Buffer.concat((await settle(collect(items))).value).toString()).toBe('ab');
});

test('a stream is not resumed after a POST that fails once it has given an item', async () => {
  const post = poster(503);
  async function* open({ signal }) {
    yield 'a';
    await post({ signal });
    throw new Error('failed');
  }
  const resume = jest.fn(() => []);
  await settle(collect(template.stream(open, { resume })));
  expect(resume).not.toHaveBeenCalled();
});

test('a POST that succeeded stops an unlinked run that fails with its response', async () => {
  const post = poster(204);
  await settle(
    template.invoke(() => wait(1).then(async () => Promise.reject({ response: await post() }))),
  );
  expect(post.calls).toHaveLength(1);
});

test('a POST that succeeds does not lift the ban of one that failed', async () => {
  const [read, failed] = [poster(() => new Response('ok')), poster(503)];
  async function operation({ signal }) {
    await failed({ signal });
    await (await read({ signal })).text();
    throw new Error('failed');
  }
  await settle(template.invoke(operation));
  expect(failed.calls).toHaveLength(1);
});

test('through its own timeout, which reaches the request through a client’s signal', async () => {
  const post = poster(hang);
  const operation = ({ signal }) =>
    wait(1).then(() => post({ signal: new Request(PAY, { signal }).signal }));
  await settle(template.invoke(operation, { attemptTimeout: 10 }));
  expect(post.calls).toHaveLength(1);
});

test('a POST that a guard has refused is retried', async () => {
  const [post, admit] = [poster(200), jest.fn(() => ({ reason: 'no' }))];
  await settle(template.invoke(() => post({ retry: { guards: [{ admit }] } })));
  expect(admit).toHaveBeenCalledTimes(4);
});

test('a browser’s opaque redirect is no success', async () => {
  const post = poster(() => Response.error());
  await settle(template.invoke(() => post().then(() => Promise.reject('not ok'))));
  expect(post.calls).toHaveLength(1);
});
