import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Cluster, Redis } from 'ioredis';
import { createClient } from 'redis';
import { freePort, host } from '../support/loopback.mjs';
import { loseAnswerTo, startProxy } from '../support/proxy.mjs';
import { startRedis } from '../support/redis.mjs';
import { assertVerdict, NEITHER, rejectionOf, TRANSIENT } from '../support/verdict.mjs';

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

const clustered = async () => ['--cluster-enabled', 'yes', '--cluster-port', await freePort()];

function getFromCluster(t, port, options) {
  const cluster = new Cluster([{ host, port }], options).on('error', () => {});
  t.after(() => cluster.disconnect());
  return cluster.get('key');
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
    verdict: TRANSIENT,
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
  'a cluster that stays down': {
    verdict: TRANSIENT,
    matchers: [/CLUSTERDOWN/],
    async call(t) {
      const server = await start(t, ...(await clustered()), '--cluster-announce-ip', host);
      // Some slots are left without a node.
      await (await connect(t, server)).cluster('ADDSLOTSRANGE', 0, 16_000);
      await getFromCluster(t, server.port, { enableReadyCheck: false, retryDelayOnClusterDown: 1 });
    },
  },
  'a cluster with no node in reach': {
    verdict: TRANSIENT,
    call: async (t) => getFromCluster(t, await freePort(), { clusterRetryStrategy: () => null }),
  },
};

for (const [failure, row] of Object.entries(failures)) {
  test(`ioredis: ${failure}`, async (t) => assertVerdict(await rejectionOf(row.call(t)), row));
}

// Each connects, and gives ways to send a command, a pipeline and a transaction.
const clients = {
  async ioredis(t, server) {
    const redis = await connect(t, server, { enableReadyCheck: false });
    const calls = (commands) => commands.map((command) => ['call', ...command]);
    return {
      send: (...command) => redis.call(...command),
      // A pipeline's errors are among its results.
      async pipeline(...commands) {
        for (const [error] of await redis.pipeline(calls(commands)).exec()) if (error) throw error;
      },
      transaction: (...commands) => redis.multi(calls(commands)).exec(),
    };
  },
  async 'node-redis'(t, { port }) {
    const redis = createClient({ socket: { host, port } }).on('error', () => {});
    t.after(() => redis.destroy());
    await redis.connect();
    const queue = (commands) => commands.reduce((all, each) => all.addCommand(each), redis.multi());
    return {
      send: (...command) => redis.sendCommand(command),
      pipeline: (...commands) => queue(commands).execAsPipeline(),
      transaction: (...commands) => queue(commands).exec(),
    };
  },
};

const demote = async (redis) => redis.send('REPLICAOF', host, String(await freePort()));

const replies = {
  READONLY: {
    matchers: [/^READONLY/],
    async call(redis) {
      await demote(redis);
      await redis.send('INCR', 'count');
    },
  },
  'READONLY in a transaction': {
    async call(redis) {
      await demote(redis);
      await redis.transaction(['INCR', 'count']);
    },
  },
  MASTERDOWN: {
    matchers: [/^MASTERDOWN/],
    settings: () => ['--replica-serve-stale-data', 'no'],
    async call(redis) {
      await demote(redis);
      await redis.send('GET', 'count');
    },
  },
  BUSY: {
    matchers: [/^BUSY/],
    settings: () => ['--lua-time-limit', '1'],
    async call(redis, t, server) {
      (await connect(t, server)).eval('while true do end', 0).catch(() => {});
      for (;;) await redis.send('GET', 'count');
    },
  },
  'CLUSTERDOWN from a pipeline that was partly applied': {
    matchers: [/^CLUSTERDOWN/],
    settings: clustered,
    async call(redis) {
      const error = await rejectionOf(
        redis.pipeline(['CLIENT', 'SETNAME', 'applied'], ['INCR', 'count']),
      );
      assert.equal(await redis.send('CLIENT', 'GETNAME'), 'applied');
      throw error;
    },
  },
  'a crash during a command': {
    call: (redis, _t, server) => Promise.all([redis.send('BLPOP', 'queue', '0'), server.crash()]),
  },
  WRONGTYPE: {
    verdict: NEITHER,
    matchers: [/^WRONGTYPE/],
    async call(redis) {
      await redis.send('SET', 'key', 'text');
      await redis.send('LPOP', 'key');
    },
  },
};

for (const [client, open] of Object.entries(clients)) {
  for (const [failure, row] of Object.entries(replies)) {
    test(`${client}: ${failure}`, async (t) => {
      const server = await start(t, ...((await row.settings?.()) ?? []));
      const error = await rejectionOf(row.call(await open(t, server), t, server));
      await assertVerdict(error, { verdict: TRANSIENT, ...row });
    });
  }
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
