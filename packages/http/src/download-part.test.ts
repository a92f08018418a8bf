// The exact headers that let a download go on, with a stub in place of the server.

import { createRetryingFetch } from '@retrykit/http';
import { settle, useFakeClock } from '@retrykit/test-support';
import { streamOf, stubFetch } from '@retrykit/test-support/http';

useFakeClock();

const CUT = new TypeError('terminated');
const part =
  (status, headers, ...chunks) =>
  () =>
    new Response(streamOf(...chunks).stream, { status, headers: { etag: '"v1"', ...headers } });
const whole = (headers, ...chunks) => part(200, { 'content-length': '4', ...headers }, ...chunks);
const range = (text, ...chunks) => part(206, { 'content-range': text }, ...chunks);

/** The text of the download, or the message of its error, and how many requests it took. */
async function download(replies, options?) {
  const fetch = stubFetch(...replies);
  const get = createRetryingFetch({ fetch, resume: true, maxAttempts: 2, ...options });
  const { value, error } = await settle(get('http://a.test/').then((response) => response.text()));
  return [value ?? error.message, fetch.calls.length];
}

const refused = (why) => [expect.stringContaining(why), 2];
const INVALID = refused('valid Content-Range');

test.each([
  ['bytes  2-3/4', ['abcd', 2]],
  ['xbytes 2-3/4', INVALID],
  ['bytes 2-3/4x', INVALID],
  ['bytes 2-1/4', INVALID],
])('after two of four bytes, Content-Range: %s', async (text, end) =>
  expect(await download([whole({}, 'ab', CUT), range(text, 'cd')])).toEqual(end),
);

test.each([
  ['a tag with more after it', whole({ etag: '"v1", "v2"' }, 'ab', CUT)],
  [
    'a status that is neither 200 nor 206',
    part(203, { 'content-range': 'bytes 0-3/4' }, 'ab', CUT),
  ],
])('a response with %s is not resumed', async (_what, first) =>
  expect(await download([first])).toEqual(['terminated', 1]),
);

test.each(['4x', 'x4'])('a Content-Length of %s is an unknown length', async (length) =>
  expect(await download([whole({ 'content-length': length }, 'ab')])).toEqual(['ab', 1]),
);

test('a response with no body is returned as it is', async () => {
  const empty = () => new Response(null, { headers: { etag: '"v1"' } });
  expect(await download([empty])).toEqual(['', 1]);
});

test('a cut after the last byte is the end', async () =>
  expect(await download([whole({}, 'abcd', CUT)])).toEqual(['abcd', 1]));

test('a body that ends too soon counts as a reset', async () => {
  const onBackOff = jest.fn();
  await download([whole({}, 'ab'), range('bytes 2-3/4', 'cd')], { listeners: [{ onBackOff }] });
  const { lastException } = onBackOff.mock.calls[0][0];
  expect(lastException).toMatchObject({ code: 'ECONNRESET', message: 'The body ended too soon' });
});

test('a range of a file of unknown length goes on, but not past its end', async () => {
  const first = range('bytes 0-3/*', 'ab', CUT);
  expect(await download([first, range('bytes 2-3/*', 'cd')])).toEqual(['abcd', 2]);
  expect(await download([first, range('bytes 2-4/*', 'cde')])).toEqual(refused('bytes 2 to 4'));
});

test('a download that has ended leaves no timer, and skips empty chunks', async () => {
  expect(await download([whole({}, 'ab', '', 'cd')], { attemptTimeout: 500 })).toEqual(['abcd', 1]);
  expect(performance.now()).toBe(0);
});

test('the caller’s Accept-Encoding is kept', async () => {
  const fetch = stubFetch(200);
  const headers = { 'accept-encoding': 'gzip' };
  await createRetryingFetch({ fetch, resume: true })('http://a.test/', { headers });
  expect(fetch.calls[0].init.headers.get('accept-encoding')).toBe('gzip');
});

test.each([
  [{ resume: true }, { bufferResponse: true }, null],
  [{ bufferResponse: true }, { resume: true }, 'identity'],
])('a fetch’s %j gives way to a request’s %j', async (options, retry, encoding) => {
  const fetch = stubFetch(200);
  await createRetryingFetch({ fetch, ...options })('http://a.test/', { retry });
  expect(new Headers(fetch.calls[0].init.headers).get('accept-encoding')).toBe(encoding);
});
