// The fetch under a template, under the preset, and with the option names of `retry`.

import {
  BackOff,
  Hedge,
  onTransientErrors,
  RetryPolicy,
  RetryRegistry,
  RetryTemplate,
} from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { abortAfter, hang, recorder, settle, useFakeClock, wait } from '@retrykit/test-support';
import { stubFetch } from '@retrykit/test-support/http';

useFakeClock();
beforeEach(() => jest.spyOn(Math, 'random').mockReturnValue(0.5));

const URL = 'http://a.test/';
const lost = () => Promise.reject(new TypeError('fetch failed', { cause: { code: 'ECONNRESET' } }));
const hinted = (millis) => () =>
  new Response(null, { status: 503, headers: { 'retry-after-ms': millis } });

/** The waits between the attempts of a request that gets these replies. */
async function waitsOf(create, init?, ...replies) {
  const fetch = stubFetch(...(replies.length > 0 ? replies : [503]));
  await settle(create({ fetch })(URL, init));
  return fetch.times.slice(1).map((time, index) => time - fetch.times[index]);
}
const withOptions = (options) => (more) => createRetryingFetch({ ...options, ...more });
const withTemplate = (policy, options?) => (more) =>
  createRetryingFetch(new RetryTemplate(policy), { ...options, ...more });

describe('the names of retry', () => {
  test.each([
    [{ maxRetries: ' 3 ', delay: '1s', multiplier: 3, maxDelay: '4s' }, [1000, 3000, 3600]],
    [{ maxRetries: 0 }, []],
    [{ maxRetries: 1, delay: '5s' }, [4500]],
    [{ maxRetries: 1, initialInterval: '5s' }, [2700]],
    [onTransientErrors, [250, 400, 800]],
    [{ ...onTransientErrors, maxRetries: 2, delay: 50, multiplier: null }, [62, 100]],
    [{ ...onTransientErrors, maxAttempts: 2, initialInterval: 50 }, [62]],
    [{ ...onTransientErrors, maxRetries: 99, backOff: BackOff.fixed('25s') }, [25_000, 25_000]],
  ])('%j', async (options, waits) => expect(await waitsOf(withOptions(options))).toEqual(waits));

  test('a request may override one name of a pair with the other', async () => {
    const retry = { maxRetries: 1, initialInterval: 10 };
    expect(await waitsOf(withOptions({ maxAttempts: 9, delay: 99 }), { retry })).toEqual([10]);
  });

  test.each([
    [{ maxRetries: 1, maxAttempts: 2 }, 'maxRetries and maxAttempts'],
    [{ delay: 1, initialInterval: 1 }, 'delay and initialInterval'],
    [{ multiplier: 1, exponentiationFactor: 1 }, 'multiplier and exponentiationFactor'],
    [{ maxDelay: 1, maxInterval: 1 }, 'maxDelay and maxInterval'],
    [{ backOff: BackOff.fixed(1), delay: 1 }, 'backOff cannot be combined with delay'],
    [{ ...onTransientErrors, policy: RetryPolicy.withDefaults() }, 'with onTransientErrors'],
  ])('%j is refused', (options, message) =>
    expect(() => createRetryingFetch(options)).toThrow(message),
  );
});

describe.each([
  ['the preset', withOptions(onTransientErrors)],
  ['a template', withTemplate(onTransientErrors)],
])('under %s', (_what, create) => {
  test('an unkeyed POST is sent once', async () =>
    expect(await waitsOf(create, { method: 'POST' })).toEqual([]));

  test('retry: false makes one attempt', async () =>
    expect(await waitsOf(create, { retry: false })).toEqual([]));

  test('a hint only lengthens the delay', async () =>
    expect(await waitsOf(create, {}, hinted('5'), hinted('900'), 200)).toEqual([250, 900]));

  test('a 409 is retried only after a keyed request has lost its answer', async () => {
    const init = { method: 'POST', idempotencyKey: 'k' };
    expect(await waitsOf(create, init, lost, 409, 200)).toHaveLength(2);
    expect(await waitsOf(create, init, 409, 200)).toHaveLength(0);
  });
});

describe('under a template', () => {
  test('each request goes by the settings of its time, also with options of its own', async () => {
    const retries = new RetryRegistry({ api: { maxRetries: 1, delay: 10 } });
    const send = stubFetch(503);
    const fetch = createRetryingFetch(retries.get('api'), { fetch: send });
    await settle(fetch(URL));
    retries.configure({ api: { delay: 1 } });
    await settle(fetch(URL));
    await settle(fetch(URL, { retry: { name: 'own' } }));
    expect(send.times).toEqual([0, 10, 10, 11, 11, 12]);
  });

  test.each([
    ['its filters apply', { includes: [429] }, {}, [503]],
    ['its excludes stop a 409', { excludes: [409] }, {}, [lost, 409], 1],
    ['its timeout applies', { timeout: 1500 }, {}, [503], 1],
    ['maxDuration may shorten that', { timeout: 9000 }, { maxDuration: 2500 }, [503], 2],
    ['its attemptTimeout applies', { attemptTimeout: 10 }, {}, [hang, 200], 1],
  ])('%s', async (_rule, policy, options, replies, retries = 0) => {
    const init = { method: 'POST', idempotencyKey: 'k' };
    expect(await waitsOf(withTemplate(policy, options), init, ...replies)).toHaveLength(retries);
  });

  test('its name and listeners apply, also under retry: false, and its signal aborts the request', async () => {
    const [listener, send] = [recorder(), stubFetch(hang)];
    const create = withTemplate({ name: 'api', listeners: [listener], signal: abortAfter(5) });
    expect(await settle(create({ fetch: send })(URL, { retry: false }))).toEqual({
      error: 'stop',
      at: 5,
    });
    expect([listener.calls[0].state.operationName, send.calls[0].init.signal.aborted]).toEqual([
      'api',
      true,
    ]);
  });

  test.each([
    [URL, ['http://a.test/', 'http://b.test/']],
    ['http://other.test/', ['http://other.test/', 'http://other.test/']],
  ])('its targets serve a request to %s only if that is one of them', async (url, urls) => {
    const fetch = stubFetch(503, 200);
    await settle(withTemplate({ targets: [URL, 'http://b.test'] })({ fetch })(url));
    expect(fetch.calls.map(({ input }) => input)).toEqual(urls);
  });

  test.each([
    ['GET', [10]],
    ['POST', []],
  ])('its hedge is used for a %s only if that is safe', async (method, waits) => {
    const slow = () => wait(100).then(() => new Response());
    expect(
      await waitsOf(withTemplate({ hedge: new Hedge({ after: 10 }) }), { method }, slow),
    ).toEqual(waits);
  });

  test.each([{ maxRetries: 1 }, { delay: 1 }, { policy: RetryPolicy.withDefaults() }])(
    '%j is refused, after it and on a request',
    async (options) => {
      expect(() => withTemplate({}, options)({})).toThrow('Set that in the template');
      await expect(withTemplate({})({})(URL, { retry: options })).rejects.toThrow('the template');
    },
  );
});

test('options after anything but a template are refused', () =>
  expect(() => createRetryingFetch(onTransientErrors, { resume: true })).toThrow(
    'only after a template',
  ));

test('the fetch’s targets may be text with commas', async () => {
  const fetch = stubFetch(503, 200);
  await settle(
    createRetryingFetch({ fetch, targets: 'http://a.test, http://b.test' })('http://a.test/'),
  );
  expect(fetch.calls.map(({ input }) => input)).toEqual(['http://a.test/', 'http://b.test/']);
});
