import { RateLimiter } from '@retrykit/core';
import { useFakeClock } from '@retrykit/test-support';

useFakeClock();

const grpc = (code) => ({ code, details: '', metadata: new Map() });

test.each([
  ['a 429', { status: 429 }, true],
  ['a wrapped 429', new Error('failed', { cause: { status: 429 } }), true],
  ['gRPC’s resource exhausted', grpc(8), true],
  ['AWS’s throttling', { name: 'ThrottlingException', $metadata: { httpStatusCode: 400 } }, true],
  ['GitHub’s 403', { status: 403, headers: { 'x-ratelimit-remaining': '0' } }, true],
  ['a 503', { status: 503 }, false],
  ['gRPC’s unavailable', grpc(14), false],
  ['a 429 for an empty account', { status: 429, code: 'insufficient_quota' }, false],
])('whether a limiter learns a rate from %s', async (_what, error, isLearned) => {
  const limiter = new RateLimiter();
  await limiter.execute(() => 'ok');
  await limiter.execute(() => Promise.reject(error)).catch(() => {});
  expect(limiter.snapshot().rate < Infinity).toBe(isLearned);
});
