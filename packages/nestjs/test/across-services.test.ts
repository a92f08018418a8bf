import { BadGatewayException, NotFoundException } from '@nestjs/common';
import {
  CircuitBreaker,
  ConcurrencyLimiter,
  isSafeToRepeat,
  isTransient,
  retry,
} from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { hang } from '@retrykit/test-support';
import { PLATFORMS, startApp } from './app.js';
import { ending, fail, threeAttempts } from './runs.js';

const HEADER = 'x-retries-exhausted';
const options = { retryNested: false };
const giveUp = () => threeAttempts().invoke(fail);
const retrying = createRetryingFetch({ maxAttempts: 3, initialInterval: 1 });

async function check(pending: Promise<Response>) {
  const response = await pending;
  if (!response.ok) throw Object.assign(new Error('failed'), { response });
  return response.text();
}

function refused() {
  const limiter = new ConcurrencyLimiter(1, { policy: 'reject' });
  void limiter.execute(hang);
  return threeAttempts().invoke(fail, { guards: [limiter] });
}

describe.each(PLATFORMS)('on %s', (platform) => {
  describe.each(['handler', 'guard', 'middleware'])(`${HEADER}, from a %s`, (place) => {
    const rethrow = (type) => () =>
      giveUp().catch((cause) => Promise.reject(new type('', { cause })));
    const openAfterRetry = () =>
      threeAttempts().execute(fail, { guards: [new CircuitBreaker({ minimumCalls: 2 })] });

    test.each([
      ['a run ran out of retries', giveUp, 500, 'true'],
      ['such a run’s error is wrapped', rethrow(BadGatewayException), 502, 'true'],
      ['the answer is a 4xx', rethrow(NotFoundException), 404, null],
      ['something else failed after such a run', () => ending().then(fail), 500, null],
      ['there was no run', fail, 500, null],
      ['the run was allowed no retry', () => retry(fail, { maxRetries: 0 }), 500, null],
      ['a limiter refused the run', refused, 503, null],
      ['a breaker refused a retry', openAfterRetry, 500, null],
    ])('when %s', async (_, work, ...expected) => {
      const { status, headers } = await (
        await startApp(platform, { options, [place]: work })
      ).request();
      expect([status, headers.get(HEADER), headers.get('x-should-retry')]).toEqual([
        ...expected,
        null,
      ]);
    });
  });

  test('the header is not sent by default, nor carried over to the next request', async () => {
    const handler = jest.fn<unknown, []>(fail).mockImplementationOnce(giveUp);
    const [plain, strict] = [
      await startApp(platform, { handler: giveUp }),
      await startApp(platform, { options, handler }),
    ];
    const responses = [await plain.request(), await strict.request(), await strict.request()];
    expect(responses.map(({ headers }) => headers.get(HEADER))).toEqual([null, 'true', null]);
  });

  describe.each([
    ['the fetch', (url) => retrying(url).then(fail), 500],
    ['retry', (url) => threeAttempts().invoke(() => check(fetch(url))), 503],
  ])('a chain of three services that call by %s', (_, send, status) => {
    test.each([
      [options, 3],
      [{}, 27],
    ])('under %j makes %d calls', async (options, count) => {
      const call = jest.fn(fail);
      let app = await startApp(platform, { options, handler: () => threeAttempts().invoke(call) });
      for (const _service of [1, 2]) {
        const next = `${app.url}/work`;
        app = await startApp(platform, { options, handler: () => send(next) });
      }
      expect([(await app.request()).status, call.mock.calls.length]).toEqual([status, count]);
    });
  });

  describe.each([{}, options])('in front of a failing service with %j', (options) => {
    test.each([undefined, false])('a breaker opens, under retryNested: %s', async (retryNested) => {
      const { url } = await startApp(platform, { options, handler: giveUp });
      const [ours, theirs] = [1, 2].map(() => new CircuitBreaker({ minimumCalls: 2 }));
      for (const _call of [1, 2]) {
        const shared = { includes: [isTransient], delay: 0, retryNested };
        await retry(() => check(fetch(`${url}/work`)), { ...shared, guards: [ours] }).catch(
          () => {},
        );
        await retrying(`${url}/work`, { retry: { retryNested, guards: [theirs] } }).catch(() => {});
      }
      expect([ours.state, theirs.state]).toEqual(['open', 'open']);
    });

    test('a queue worker takes the error for transient, and redelivers', async () => {
      const handler = jest.fn<unknown, []>(() => 'done').mockImplementationOnce(giveUp);
      const app = await startApp(platform, { options, handler });
      const redeliver = (error) => (isTransient(error) ? check(app.request()) : 'dead-lettered');
      expect(await check(app.request()).catch(redeliver)).toBe('done');
    });
  });

  test('a caller retries when one replica’s limiter refuses', async () => {
    const full = await startApp(platform, { options, handler: refused });
    const free = await startApp(platform, { options, handler: () => 'done' });
    const call = ({ retryCount }) => check([full, free][retryCount].request());
    expect(await retry(call, { ...options, includes: [isTransient], delay: 0 })).toBe('done');
  });

  test.each(['execute', 'invoke'])(
    'an upstream’s 429 from %s is our 503, so an order is stored once',
    async (method) => {
      let orders = 0;
      const throttled = () =>
        Promise.reject(Object.assign(new Error('secret'), { statusCode: 429 }));
      const app = await startApp(platform, {
        handler: () => (orders++, threeAttempts()[method](throttled)),
      });
      const order = () => check(app.request({ method: 'POST' }));
      const { response } = await retry(order, { includes: [isSafeToRepeat], delay: 0 }).catch(
        (error) => error,
      );
      expect([await response.json(), orders]).toEqual([
        { statusCode: 503, message: 'Service Unavailable' },
        1,
      ]);
    },
  );
});
