// The exact headers that let a download go on, with a stub in place of the server.

import { createRetryingFetch } from '@retrykit/http';
import { settle, useFakeClock, wait } from '@retrykit/test-support';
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
  expect(await download([first, range('bytes 2-4/*', 'cde')])).toEqual(['abcd', 2]);
});

describe('after three bytes of six', () => {
  const sized = part(200, { 'content-length': '6' }, 'abc', CUT);
  const unsized = part(200, {}, 'abc', CUT);
  const unsatisfiable = (text, headers?) => part(416, { 'content-range': text, ...headers });

  test.each([
    ['the whole file', part(200, { 'content-length': '6' }, 'ab', 'cd', 'ef')],
    ['the whole file with no length', part(200, {}, 'abcdef')],
    ['a range from an earlier byte', range('bytes 1-5/6', 'bc', 'def')],
  ])('%s under the same tag completes it', async (_answer, reply) => {
    expect(await download([sized, reply])).toEqual(['abcdef', 2]);
    expect(await download([unsized, reply])).toEqual(['abcdef', 2]);
  });

  test('a range with no total completes it, if the total is known or a 416 shows it', async () => {
    const rest = range('bytes 3-5/*', 'def');
    expect(await download([sized, rest])).toEqual(['abcdef', 2]);
    expect(await download([unsized, rest, unsatisfiable('bytes */6')])).toEqual(['abcdef', 3]);
  });

  test.each([
    ['other bytes under the same tag', sized, part(200, {}, 'aXcdef')],
    ['a range past the known total', sized, range('bytes 3-6/*', 'defg')],
    ['a file that is shorter than what has come', unsized, range('bytes 0-1/2', 'ab')],
  ])('an answer with %s means that the file has changed', async (_answer, first, reply) =>
    expect(await download([first, reply])).toEqual(refused('has changed')),
  );

  test('a whole file that ends too soon does not pass for the end', async () => {
    expect(await download([unsized, part(200, {}, 'ab')])).toEqual(['The body ended too soon', 2]);
    expect(await download([sized, part(200, {}, 'abcd')], { maxAttempts: 3 })).toEqual([
      'The body ended too soon',
      4,
    ]);
  });

  test.each([
    ['a total that is not what has come', unsized, unsatisfiable('bytes */2')],
    ['a total that is not the known one', sized, unsatisfiable('bytes */3')],
    ['another tag', unsized, unsatisfiable('bytes */3', { etag: '"v2"' })],
    ['no total', unsized, part(416, {})],
  ])('a 416 with %s fails the body', async (_answer, first, reply) =>
    expect(await download([first, reply])).toEqual(refused('answered 416')),
  );

  test('skipping may take longer than attemptTimeout, if no read does', async () => {
    const chunks = [...'abcdef'].map((letter, at) => wait(80 * at).then(() => letter));
    const options = { attemptTimeout: 100, initialInterval: 0 };
    expect(await download([sized, part(200, {}, ...chunks)], options)).toEqual(['abcdef', 2]);
  });
});

test('a 416 whose total is what has come is the end', async () => {
  const end = () => new Response(null, { status: 416, headers: { 'content-range': 'bytes */2' } });
  expect(await download([part(200, {}, 'ab', CUT), end])).toEqual(['ab', 2]);
});

describe('if a browser hides that the body was compressed', () => {
  const crossOrigin = (reply) => () => Object.defineProperty(reply(), 'type', { value: 'cors' });

  test.each(['abcdefgh', 'ab'])('%s, of 4 bytes on the wire, is read as it is', async (text) =>
    expect(await download([crossOrigin(whole({}, text))])).toEqual([text, 1]),
  );

  test('a cut past its length is not resumed', async () =>
    expect(await download([crossOrigin(whole({}, 'abcdefgh', CUT))])).toEqual(['terminated', 1]));
});

test('a download that has ended leaves no timer, and skips empty chunks', async () => {
  expect(await download([whole({}, 'ab', '', 'cd')], { attemptTimeout: 500 })).toEqual(['abcd', 1]);
  expect(performance.now()).toBe(0);
});

test('the caller’s Accept-Encoding is kept', async () => {
  const fetch = stubFetch(200);
  const headers = { 'accept-encoding': 'gzip' };
  await createRetryingFetch({ fetch, resume: true })('http://a.test/', { headers });
  expect(fetch.calls[0].init.headers['accept-encoding']).toBe('gzip');
});

test.each([
  [{ resume: true }, { bufferResponse: true }, null],
  [{ bufferResponse: true }, { resume: true }, 'identity'],
])('a fetch’s %j gives way to a request’s %j', async (options, retry, encoding) => {
  const fetch = stubFetch(200);
  await createRetryingFetch({ fetch, ...options })('http://a.test/', { retry });
  expect(new Headers(fetch.calls[0].init.headers).get('accept-encoding')).toBe(encoding);
});
