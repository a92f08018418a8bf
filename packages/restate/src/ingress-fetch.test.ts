import { connect, Opts } from '@restatedev/restate-sdk-clients';
import { createIngressFetch } from '@retrykit/restate';
import { serve, stubFetch } from '@retrykit/test-support/http';

const ingressFetch = (options?) =>
  createIngressFetch({
    workflows: [' Signup ', { name: 'Refund' }],
    initialInterval: 0,
    maxAttempts: 3,
    ...options,
  });

async function timesSent(line, options?, init?) {
  const [[method, path], fetch] = [line.split(' '), stubFetch(503)];
  await ingressFetch({ ...options, fetch })(`http://127.0.0.1${path}`, { method, ...init });
  return fetch.calls.length;
}

test.each([
  'GET /restate/workflow/Any/id/attach',
  'GET /restate/workflow/Any/a%2Fb/output',
  'GET /restate/invocation/inv_1/attach',
  'GET /restate/invocation/Object/key/handler/idempotency-key/output',
  'GET /restate/attach/inv_1',
  'GET /restate/output/inv_1',
  'POST /restate/attach',
  'POST /restate/output',
  'POST /Signup/id/run/send',
  'POST /Refund/id/run/send?delay=5ms',
  'POST /restate/send/Signup/id/run',
  'POST /restate/scope/eu/send/Signup/id/run',
])('retries %s with no key', async (line) => expect(await timesSent(line)).toBe(3));

test.each([
  'POST /Service/handler',
  'GET /Service/handler',
  'PUT /Service/handler',
  'GET /Service/output',
  'GET /restate/call/Service/output',
  'GET /restate/call/Object/attach/output',
  'GET /restate/scope/eu/call/Service/attach',
  'GET /Object/restate/output',
  'GET /Object/restate/output/send',
  'POST /Object/restate/attach',
  'POST /Service/handler?x=/restate/attach',
  'POST /Counter/id/run/send',
  'POST /restate/send/Counter/id/run',
  'POST /restate/scope/Signup/send/Counter/id/run',
  'POST /signup/id/run/send',
  'POST /Signup/id/run',
  'POST /Signup/id/approve/send',
  'POST /Signup/run/send',
  'POST /restate/call/Signup/id/run',
  'POST /restate/send/Signup/id/runner',
  'DELETE /Signup/id/run/send',
  'POST /restate/a/sign_1/resolve',
  'GET /prefix/restate/workflow/Any/id/attach',
  'GET /restate/workflow/Any/id/attachment',
  'GET /restate/output/key/handler',
  'POST /restate/attach/handler',
  'POST /prefix/Signup/id/run/send',
  'POST /Signup/id/run/sender',
  'POST /prefix/restate/send/Signup/id/run',
])('sends %s once, unless it has a key', async (line) => {
  expect(await timesSent(line, { isRepeatable: undefined })).toBe(1);
  expect(await timesSent(line, {}, { idempotencyKey: 'k' })).toBe(3);
});

test('isRepeatable replaces the idempotency check', async () => {
  expect(await timesSent('GET /Service/handler', { isRepeatable: () => true })).toBe(3);
});

test('a URL that cannot be parsed fails as it does with fetch', async () => {
  await expect(ingressFetch()('/restate/attach')).rejects.toThrow('Failed to parse URL');
});

test.each([
  [undefined, /^workflows \(their names or definitions, or \[\]\) must be an array/],
  [{ workflows: 'Signup' }, /^workflows.*must be an array, but got "Signup"/],
  [{ workflows: [{}] }, /^workflows.*\[0\] must be text/],
  [{ workflows: [], fetch: 1 }, /^fetch must be a function/],
  [{ workflows: [], isRepeatable: true }, /^isRepeatable must be a function/],
  [{ workflows: [], timeout: 1 }, /maxDuration/],
])('refuses %j', (options, message) => expect(() => createIngressFetch(options)).toThrow(message));

describe('under the official client', () => {
  const answer = (response) => response.end('"done"');
  const numbers = (requests) =>
    requests.map(({ headers }) => headers['x-restateclient-retry-attempt']).join(' ');
  const client = (url, options?) =>
    connect({ url: url.slice(0, -1), fetch: ingressFetch(), ...options });
  const keyedCall = (ingress) =>
    ingress.serviceClient({ name: 'Shop' }).pay(1, Opts.from({ idempotencyKey: 'k' }));

  test('fetches a cut response again, and numbers the attempts of each call from 1', async () => {
    const { url, requests } = await serve('cut', 'reset', answer);
    const ingress = client(url);
    expect([await keyedCall(ingress), await keyedCall(ingress)]).toEqual(['done', 'done']);
    expect(numbers(requests)).toBe('1 2 3 1');
  });

  test('the client’s own retries add to ours and do not multiply them', async () => {
    const { url, requests } = await serve(503);
    const ingress = client(url, { retry: { maxAttempts: 3, initialInterval: 1 } });
    await expect(keyedCall(ingress)).rejects.toMatchObject({ status: 503, responseText: 'busy' });
    expect(numbers(requests)).toBe('1 2 3 2 3');
  });

  test('output that is not ready comes back at once', async () => {
    const { url, requests } = await serve(470);
    const output = await client(url).workflowClient({ name: 'Signup' }, 'id').workflowOutput();
    expect([output.ready, requests.length]).toEqual([false, 1]);
  });
});

test('a relative URL, which only the wrapped fetch can resolve, is sent once', async () => {
  const fetch = stubFetch(503);
  await ingressFetch({ fetch })('/restate/attach', { method: 'POST' });
  expect(fetch.calls).toHaveLength(1);
});
