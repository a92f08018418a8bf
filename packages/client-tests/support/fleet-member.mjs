// One process of a fleet. Its callers call the API without rest, from one message to the next.

import { once } from 'node:events';
import { RateLimiter } from '@retrykit/core';
import { createRetryingFetch } from '@retrykit/http';
import { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { host } from './loopback.mjs';

const { url, port, points, limit, callers } = JSON.parse(process.argv[2]);

const storeClient = new Redis({ host, port, enableOfflineQueue: false }).on('error', () => {});
const store = new RateLimiterRedis({ storeClient, keyPrefix: 'api', points, duration: 1 });
const fetch = createRetryingFetch({
  guards: [new RateLimiter({ limit, per: '1s', store })],
  maxAttempts: 10,
});

const report = { calls: 0, failures: [] };
let isStopping = false;

async function keepCalling() {
  while (!isStopping) {
    const outcome = await fetch(`${url}/${report.calls++}`).then(({ status }) => status, String);
    if (outcome !== 204) report.failures.push(outcome);
  }
}

await once(storeClient, 'ready');
// Node loads its fetch on first use, which would hold back the first window's requests.
await globalThis.fetch('data:,');
process.send('ready');
await once(process, 'message');
process.once('message', () => (isStopping = true)).once('disconnect', () => process.exit());
await Promise.all(Array.from({ length: callers }, keepCalling));
process.send(report);
