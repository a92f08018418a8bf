import { NotFoundException } from '@nestjs/common';
import { CircuitBreaker, CircuitOpenError, ConcurrencyLimiter } from '@retrykit/core';
import { PLATFORMS, startApp } from './app.js';
import { fail, threeAttempts } from './runs.js';

const hang = () => new Promise<never>(() => {});
const reject = (error: Error) => () => Promise.reject(error);

async function openBreaker() {
  const breaker = new CircuitBreaker({ minimumCalls: 1 });
  await breaker.execute(fail).catch(() => {});
  return breaker;
}

function overLimit() {
  const limiter = new ConcurrencyLimiter(1, { policy: 'reject' });
  void limiter.execute(hang);
  return limiter.execute(hang);
}

const UNAVAILABLE = { statusCode: 503, message: 'Service Unavailable' };
const TIMEOUT = { statusCode: 504, message: 'Gateway Timeout' };
const CASES: Record<string, [work: () => unknown, body: { statusCode: number; message: string }]> =
  {
    'an open breaker': [async () => (await openBreaker()).execute(fail), UNAVAILABLE],
    'a run that a breaker refuses': [
      async () => threeAttempts().execute(fail, { guards: [await openBreaker()] }),
      UNAVAILABLE,
    ],
    'a run that a guard of the app’s refuses': [
      () => threeAttempts().execute(fail, { guards: [{ admit: () => ({ reason: 'closed' }) }] }),
      UNAVAILABLE,
    ],
    'a wrapped refusal': [
      reject(new Error('secret', { cause: new CircuitOpenError() })),
      UNAVAILABLE,
    ],
    "a limiter's refusal": [overLimit, UNAVAILABLE],
    'an attempt timeout': [() => threeAttempts().invoke(hang, { attemptTimeout: 1 }), TIMEOUT],
    'a RetryException from timeouts': [
      () => threeAttempts().execute(hang, { attemptTimeout: 1 }),
      TIMEOUT,
    ],
    'a RetryException from an HttpException': [
      () => threeAttempts().execute(reject(new NotFoundException())),
      { statusCode: 404, message: 'Not Found' },
    ],
    'a RetryException from a transient error': [
      () =>
        threeAttempts().execute(reject(Object.assign(new Error('secret'), { code: 'ECONNRESET' }))),
      UNAVAILABLE,
    ],
    'a RetryException from an upstream’s 401': [
      () =>
        threeAttempts().execute(reject(Object.assign(new Error('secret'), { statusCode: 401 }))),
      { statusCode: 500, message: 'Internal server error' },
    ],
    'a RetryException from a bug': [
      () => threeAttempts().execute(fail),
      { statusCode: 500, message: 'Internal server error' },
    ],
  };

describe.each(PLATFORMS)('on %s', (platform) => {
  describe.each(['handler', 'guard', 'middleware'])('from a %s', (place) => {
    test.each(Object.entries(CASES))('%s gets its status and no more', async (_, [work, body]) => {
      const app = await startApp(platform, { [place]: work });
      const response = await app.request();
      expect([response.status, await response.json()]).toEqual([body.statusCode, body]);
    });

    test.each([
      [1200, '2'],
      [undefined, null],
    ])('a breaker that is open for %s ms gives Retry-After %s', async (millis, header) => {
      const app = await startApp(platform, { [place]: reject(new CircuitOpenError(millis)) });
      const { status, headers } = await app.request();
      expect([status, headers.get('retry-after')]).toEqual([503, header]);
    });
  });
});

describe.each(PLATFORMS)(
  'on %s, 504 is only for the timeout of perRequest’s signal',
  (platform) => {
    const timeout = new DOMException('late', 'TimeoutError');

    test.each([
      ['another timeout', undefined, timeout],
      ['another abort', AbortSignal.abort(new Error('left')), undefined],
    ])('not for %s', async (_what, signal, error) => {
      const options = { perRequest: () => ({ signal }) };
      const handler = () => Promise.reject(error ?? signal!.reason);
      const app = await startApp(platform, { options, handler });
      expect((await app.request()).status).toBe(500);
    });
  },
);

test('an error with a statusCode that no run threw is left to Nest', async () => {
  const handler = reject(Object.assign(new Error('too large'), { statusCode: 413 }));
  const app = await startApp('Express', { handler });
  expect((await app.request()).status).toBe(413);
});
