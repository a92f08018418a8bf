// A RateLimiter's store on real Redis.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { RateLimiter, retry, RetryTemplate } from '@retrykit/core';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';
import { Redis } from 'ioredis';
import { RateLimiterRedis, RateLimiterUnion } from 'rate-limiter-flexible';
import { createClient } from 'redis';
import { until } from '@retrykit/test-support/until';
import { json, serve } from '../support/http-server.mjs';
import { freePort, host } from '../support/loopback.mjs';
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

/** The points that limiters have taken from the store's current window. */
const pointsIn = async (store) => (await store.get('retrykit'))?.consumedPoints ?? 0;
const costLimiter = (store) => new RateLimiter({ store, counts: 'cost' });

/** Checks that a new limiter on the store gets these points, and no more. */
async function assertLeft(store, left) {
  await until(async () => (await pointsIn(store)) === store.points - left, 5000);
  const limiter = costLimiter(store);
  const take = (cost) => limiter.execute(() => {}, { cost, signal: AbortSignal.timeout(500) });
  await take(left);
  await assert.rejects(take(1), { name: 'TimeoutError' });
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

const reporters = {
  'a call': (options, used) => retry(({ reportCost }) => reportCost(used), options),
  async 'a stream'(options, used) {
    const stream = new RetryTemplate(options).stream(async function* ({ reportCost }) {
      yield 'text';
      reportCost(used);
    });
    for await (const item of stream) assert.equal(item, 'text');
  },
  'a @Retryable method'(options, used) {
    class Model {
      async ask() {
        const { reportCost } = currentAttempt();
        reportCost(await used);
      }
    }
    Retryable(options)(Model);
    return new Model().ask();
  },
};

for (const [reporter, run] of Object.entries(reporters)) {
  for (const used of [2, 8]) {
    test(`${reporter} that reserves 5 of 10 and reports ${used} leaves another limiter ${10 - used}`, async (t) => {
      const { storeOf } = await setUp(t);
      await run({ guards: [costLimiter(storeOf())], cost: 5 }, used);
      await assertLeft(storeOf(), 10 - used);
    });
  }
}

test('a refund after its window has ended does not go to the next window', async (t) => {
  const { storeOf } = await setUp(t);
  // The limiter that opens a window sets its length, so only the first one is short.
  const [short, long] = [storeOf({ duration: 1 }), storeOf()];
  async function outlastWindow({ reportCost }) {
    await until(async () => (await pointsIn(short)) === 0);
    await costLimiter(long).execute(() => {}, { cost: 7 });
    reportCost(1);
  }

  await retry(outlastWindow, { guards: [costLimiter(short)], cost: 5, maxRetries: 0 });

  await assertLeft(long, 3);
});

test('a refused connection costs nothing, and a 503 its whole estimate', async (t) => {
  const { storeOf } = await setUp(t);
  const fetch = createRetryingFetch({ guards: [costLimiter(storeOf())], maxAttempts: 1 });
  const busy = await serve(t, json(503));

  await assert.rejects(
    fetch(`http://${host}:${await freePort()}`, { retry: { cost: 4 } }),
    ({ cause }) => cause.code === 'ECONNREFUSED',
  );
  assert.equal((await fetch(busy.url, { retry: { cost: 3 } })).status, 503);

  await assertLeft(storeOf(), 7);
});

test("one origin's Retry-After pauses it in another limiter, and no other origin", async (t) => {
  const { storeOf } = await setUp(t);
  const limited = await serve(t, json(429, {}, { 'retry-after': '50' }), json(200));
  const other = await serve(t, json(200));
  const limiters = [1, 2].map(() => new RateLimiter({ store: storeOf() }));
  const [first, second] = limiters.map((limiter) =>
    createRetryingFetch({ guards: [limiter], maxAttempts: 1 }),
  );
  const callOther = () => second(other.url, { signal: AbortSignal.timeout(10_000) });
  const leaving = new AbortController();
  t.after(() => leaving.abort());

  assert.equal((await first(limited.url)).status, 429);
  await until(() => storeOf().get(`retrykit:pause:${limited.url}`));
  const held = second(limited.url, { signal: leaving.signal }).catch(({ name }) => name);
  await Promise.all([callOther(), until(() => limiters[1].snapshot().pausedFor > 0)]);
  await callOther();
  leaving.abort();

  assert.deepEqual([await held, limited.requests, other.requests], ['AbortError', 1, 2]);
});
