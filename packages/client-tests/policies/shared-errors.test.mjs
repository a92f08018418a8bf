// Unrelated runs that a real client fails with one error object.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { onTransientErrors, retry } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { Redis } from 'ioredis';
import { host } from '../support/loopback.mjs';
import { startRedis } from '../support/redis.mjs';

test('through an outage, GETs in scopes of their own succeed as often as those in none', async (t) => {
  const server = await startRedis();
  t.after(server.stop);
  const redis = new Redis(server.port, host, { maxRetriesPerRequest: 0, retryStrategy: () => 200 });
  t.after(() => redis.disconnect());
  await once(
    redis.on('error', () => {}),
    'ready',
  );

  const runsByError = new Map();
  function get(id) {
    const note = ({ lastException }) =>
      runsByError.set(lastException, (runsByError.get(lastException) ?? new Set()).add(id));
    const listeners = [{ onBackOff: note }];
    return retry(() => redis.get('a'), { ...onTransientErrors, jitter: 0, listeners });
  }
  const startAgain = await server.crash();
  const restarted = wait(2500).then(startAgain);
  const succeeded = { scoped: 0, plain: 0 };
  const calls = Array.from({ length: 200 }, async (_, index) => {
    await wait(index * 10);
    await Promise.allSettled([
      withRetryScope({ retryNested: false }, () => get(index)).then(() => succeeded.scoped++),
      get(-index - 1).then(() => succeeded.plain++),
    ]);
  });
  await Promise.all([...calls, restarted]);

  t.diagnostic(JSON.stringify(succeeded));
  assert.ok(
    [...runsByError.values()].some(({ size }) => size > 10),
    'ioredis shares its errors',
  );
  assert.ok(succeeded.plain > 20 && succeeded.plain < 200, `${succeeded.plain} succeeded`);
  assert.ok(Math.abs(succeeded.scoped - succeeded.plain) <= 5, JSON.stringify(succeeded));
});
