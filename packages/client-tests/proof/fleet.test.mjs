import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { until } from '@retrykit/test-support/until';
import { startFleet } from '../support/fleet.mjs';
import { host } from '../support/loopback.mjs';
import { ENFORCERS, quotaApi } from '../support/quota-api.mjs';
import { startRedis } from '../support/redis.mjs';

const QUOTA = 100;

/** Four processes whose own limits add up to 160% of the API's quota. */
async function setUp(t, { enforcer = 'token bucket', nextHint = () => 0 } = {}) {
  const redis = await startRedis();
  t.after(redis.stop);
  const take = ENFORCERS[enforcer](QUOTA);
  const { url, log } = await quotaApi(t, (now) => nextHint() || (take(now) ? 0 : 1));
  const stop = await startFleet(t, {
    url,
    port: redis.port,
    points: QUOTA,
    limit: 40,
    callers: 10,
  });
  await until(() => log.length >= QUOTA);
  return { redis, log, stop };
}

const between = (log, from, to) => log.filter(({ at }) => at >= from && at < to);
const served = (log) => log.filter(({ isRefused }) => !isRefused);

function assertEachCallServedOnce(log, reports) {
  for (const [index, { calls, failures }] of reports.entries()) {
    const own = served(log).filter(({ member }) => member === String(index));
    assert.deepEqual(failures, []);
    assert.deepEqual(
      own.map(({ call }) => Number(call)).sort((a, b) => a - b),
      [...Array(calls).keys()],
    );
  }
}

test('four processes use 90% of a quota, and under 2% of their requests get a 429', async (t) => {
  const SECONDS = 10;
  // QUOTA_ENFORCER names another of the ENFORCERS to measure.
  const { log, stop } = await setUp(t, { enforcer: process.env.QUOTA_ENFORCER });
  await setTimeout(SECONDS * 1000);
  const reports = await stop();

  const requests = between(log, log[0].at, log[0].at + SECONDS * 1000);
  const used = served(requests).length / (QUOTA * SECONDS);
  const refused = 1 - served(log).length / log.length;
  t.diagnostic(`${(used * 100).toFixed(1)}% used, ${(refused * 100).toFixed(1)}% refused`);
  assert.ok(used >= 0.9);
  assert.ok(refused < 0.02);
  assertEachCallServedOnce(log, reports);
});

test('a 429 to one process pauses the others', async (t) => {
  const hints = [];
  const { log, stop } = await setUp(t, { nextHint: () => hints.pop() });
  const seen = log.length;
  hints.push(3);
  await until(() => log.length > seen);
  const { at } = log[seen];
  await until(() => log.at(-1).at > at + 3000);
  const reports = await stop();

  // Requests that already had their points may still arrive.
  assert.deepEqual(between(log, at + 1000, at + 3000), []);
  assertEachCallServedOnce(log, reports);
});

test('no call is lost or hangs when Redis is killed and started again', async (t) => {
  const { redis, log, stop } = await setUp(t);
  const startAgain = await redis.crash();
  const crashedAt = performance.now();
  await until(() => served(between(log, crashedAt, Infinity)).length >= 2 * QUOTA);
  await startAgain();

  const client = new Redis({ host, port: redis.port });
  // The store counts refused points too, so this means that it limits the fleet again.
  await until(async () => (await client.get('api:retrykit')) > QUOTA).finally(() =>
    client.disconnect(),
  );
  assertEachCallServedOnce(log, await stop());
});
