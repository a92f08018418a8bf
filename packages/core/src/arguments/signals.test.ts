import { RetryTemplate } from '@retrykit/core';

const wrap = (fn, options?) => new RetryTemplate({ attemptTimeout: '1s', ...options }).wrap(fn);
const { signal } = new AbortController();

test.each([
  ['Node’s', { httpVersion: '1.1' }],
  ['Fastify’s', { raw: { httpVersion: '1.1' } }],
])('the signal of %s request does not cancel a call', async (_server, request) =>
  expect(await wrap(() => 'ok')({ ...request, signal: AbortSignal.abort() })).toBe('ok'),
);

test('neither does one on a function', async () => {
  const callback = Object.assign(() => {}, { signal: AbortSignal.abort() });
  expect(await wrap(() => 'ok')(callback)).toBe('ok');
});

describe('an object that holds a signal', () => {
  test('shows the function what its caller changes meanwhile', async () => {
    const given = { signal, page: 1 };
    expect(await wrap((seen) => ((given.page = 2), seen.page))(given)).toBe(2);
  });

  test('loses a member that the function deletes', async () => {
    const given = { signal, page: 1 };
    const keys = await wrap((seen) => (delete seen.page, Object.keys(seen)))(given);
    expect([keys, Object.keys(given)]).toEqual([['signal'], ['signal']]);
  });

  test('may have its signal replaced or deleted', async () => {
    const change = (seen) => [((seen.signal = 'other'), seen.signal), delete seen.signal];
    expect(await wrap(change)({ signal })).toEqual(['other', true]);
  });

  test('may be frozen by the function', async () => {
    const given = { signal, page: 1 };
    const freeze = (seen) => (Object.freeze(seen), (given.page = 2), seen.page);
    expect(await wrap(freeze)(given)).toBe(1);
  });
});
