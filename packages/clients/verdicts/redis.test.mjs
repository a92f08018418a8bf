import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Redis } from 'ioredis';
import { freePort, host } from '../support/loopback.mjs';
import { loseAnswerTo, startProxy } from '../support/proxy.mjs';
import { startRedis } from '../support/redis.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

async function start(t, ...settings) {
  const server = await startRedis(...settings);
  t.after(server.stop);
  return server;
}

/** A client that still reconnects, but never sends a command again. */
async function connect(t, { port }, options) {
  const redis = new Redis({ host, port, maxRetriesPerRequest: 0, ...options });
  t.after(() => redis.disconnect());
  await once(
    redis.on('error', () => {}),
    'ready',
  );
  return redis;
}

async function restartDuringCommand(t, options) {
  const server = await start(t);
  const redis = await connect(t, server, options);
  const [result] = await Promise.allSettled([redis.blpop('queue', 0), server.restart()]);
  throw result.reason;
}

const failures = {
  'a restart': {
    verdict: TRANSIENT,
    matchers: ['MaxRetriesPerRequestError'],
    call: (t) => restartDuringCommand(t),
  },
  'a restart, with reconnecting off': {
    verdict: TRANSIENT,
    matchers: [/Connection is closed/],
    call: (t) => restartDuringCommand(t, { retryStrategy: null }),
  },
  'a server that is down, with the offline queue off': {
    verdict: TRANSIENT,
    async call(t) {
      const server = await start(t);
      const redis = await connect(t, server, { enableOfflineQueue: false });
      await Promise.all([once(redis, 'close'), server.stop()]);
      await redis.get('key');
    },
  },
  'a command timeout': {
    verdict: TRANSIENT,
    call: async (t) =>
      (await connect(t, await start(t), { commandTimeout: 500 })).blpop('queue', 0),
  },
  LOADING: {
    verdict: SAFE,
    matchers: [/^LOADING/],
    async call(t) {
      // 10 ms for each key, with a pause for clients after each 1,024 bytes.
      const slowly = '--key-load-delay 10000 --loading-process-events-interval-bytes 1024';
      const server = await start(t, ...slowly.split(' '), '--rdbcompression', 'no');
      const writer = await connect(t, server, { retryStrategy: null });
      for (let key = 0; key < 1000; key++) await writer.set(key, 'x'.repeat(1024));
      await writer.save();
      await server.restart();
      await (await connect(t, server, { enableReadyCheck: false })).get('key');
    },
  },
  CLUSTERDOWN: {
    verdict: SAFE,
    matchers: [/^CLUSTERDOWN/],
    async call(t) {
      const server = await start(t, '--cluster-enabled', 'yes', '--cluster-port', await freePort());
      await (await connect(t, server)).get('key');
    },
  },
  WRONGTYPE: {
    verdict: NEITHER,
    matchers: ['ReplyError', /^WRONGTYPE/],
    async call(t) {
      const redis = await connect(t, await start(t));
      await redis.set('key', 'text');
      await redis.lpop('key');
    },
  },
};

for (const [failure, row] of Object.entries(failures)) {
  test(`ioredis: ${failure}`, async (t) => assertVerdict(await rejectionOf(row.call(t)), row));
}

for (const [maxRetriesPerRequest, count] of [
  [0, '1'],
  [20, '2'],
]) {
  test(`ioredis: with maxRetriesPerRequest ${maxRetriesPerRequest}, a lost INCR counts ${count}`, async (t) => {
    const proxy = await startProxy(t, (await start(t)).port, loseAnswerTo('INCR'));
    const redis = await connect(t, proxy, { maxRetriesPerRequest });

    await Promise.allSettled([redis.incr('count'), once(redis, 'ready')]);

    assert.equal(await redis.get('count'), count);
  });
}
