// A RateLimiter's store on real Redis.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { RateLimiter } from '@retrykit/core';
import { Redis } from 'ioredis';
import { RateLimiterRedis, RateLimiterUnion } from 'rate-limiter-flexible';
import { createClient } from 'redis';
import { until } from '@retrykit/test-support/until';
import { host } from '../support/loopback.mjs';
import { startRedis } from '../support/redis.mjs';

async function setUp(t) {
  const server = await startRedis();
  t.after(server.stop);
  const storeClient = new Redis({ host, port: server.port, enableOfflineQueue: false });
  t.after(() => storeClient.disconnect());
  await once(
    storeClient.on('error', () => {}),
    'ready',
  );
  const storeOf = (options) =>
    new RateLimiterRedis({ storeClient, points: 10, duration: 60, ...options });
  return { server, storeOf };
}

/** How many calls, made one after the other, begin in that time. */
async function countCalls(limiter, millis, operation = () => {}, cost = 1) {
  const signal = AbortSignal.timeout(millis);
  let calls = 0;
  while (!signal.aborted) {
    await limiter.execute(() => operation(++calls), { signal, cost }).catch(() => {});
  }
  return calls;
}

test('a pause leaves the count alone', async (t) => {
  const { storeOf } = await setUp(t);
  const hintOnEighth = (call) =>
    call === 8 && Promise.reject({ status: 429, headers: { 'retry-after': '1' } });
  assert.equal(await countCalls(new RateLimiter({ store: storeOf() }), 3000, hintOnEighth), 10);
});

test('cost is counted across limiters', async (t) => {
  const { storeOf } = await setUp(t);
  const count = () =>
    countCalls(new RateLimiter({ store: storeOf(), counts: 'cost' }), 500, undefined, 3);
  assert.deepEqual([await count(), await count()], [3, 0]);
});

test('node-redis holds the quota with useRedisPackage, and is refused without', async (t) => {
  const { server, storeOf } = await setUp(t);
  const storeClient = await createClient({ socket: { host, port: server.port } })
    .on('error', () => {})
    .connect();
  t.after(() => storeClient.destroy());
  assert.throws(
    () => new RateLimiter({ store: storeOf({ storeClient }) }),
    /useRedisPackage: true/,
  );
  assert.equal(
    await countCalls(
      new RateLimiter({ store: storeOf({ storeClient, useRedisPackage: true }) }),
      500,
    ),
    10,
  );
});

test('a store that could never hold its quota is refused by name', async (t) => {
  const { storeOf } = await setUp(t);
  for (const [store, name] of [
    [
      new RateLimiterUnion(storeOf({ keyPrefix: 'a' }), storeOf({ keyPrefix: 'b' })),
      /RateLimiterUnion/,
    ],
    [storeOf({ execEvenly: true }), /execEvenly/],
    [storeOf({ blockDuration: 5 }), /blockDuration/],
  ]) {
    assert.throws(() => new RateLimiter({ store }), name);
  }
});

test('an outage is reported once, and shows in the snapshot until it is over', async (t) => {
  const { server, storeOf } = await setUp(t);
  const report = t.mock.method(console, 'error', () => {});
  const limiter = new RateLimiter({ store: storeOf({ points: 9999 }), limit: 20, per: '1s' });
  const startAgain = await server.crash();
  assert.ok((await countCalls(limiter, 1500)) >= 20);
  assert.deepEqual([report.mock.callCount(), limiter.snapshot().store], [1, 'down']);
  await startAgain();
  await until(() => limiter.execute(() => limiter.snapshot().store === 'up'));
});

test('a cost that does not fit leaves room for one that does', async (t) => {
  const { storeOf } = await setUp(t);
  const count = (cost) =>
    countCalls(new RateLimiter({ store: storeOf(), counts: 'cost' }), 500, undefined, cost);
  assert.deepEqual([await count(6), await count(4)], [1, 1]);
});
