import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { test } from 'node:test';
import * as retrykit from '@retrykit/core';
import axios from 'axios';
import { ofetch } from 'ofetch';
import {
  assertAtMostOnce,
  badNetwork,
  duplicatesIn,
  runThousand,
  seededChance,
} from '../support/chaos.mjs';
import { host, listen } from '../support/loopback.mjs';

// One client over node:http, and one over fetch.
const clients = {
  axios: (url) => axios.post(url, undefined, { proxy: false }),
  ofetch: (url) => ofetch(url, { method: 'POST', retry: 0 }),
};

async function postUnder(t, post, rule) {
  const chance = seededChance(1);
  const applied = [];
  const server = await listen(
    createServer((request, response) => {
      if (chance(0.1)) return response.writeHead(429).end();
      applied.push(Number(request.url.slice(1)));
      // A gateway can fail after the work is done.
      response.writeHead(chance(0.02) ? 503 : 204).end();
    }),
  );
  t.after(server.stop);
  const nextPort = await badNetwork(t, server.port, chance, 0.05);

  const run = await runThousand(rule, async (id) =>
    post(`http://${host}:${await nextPort()}/${id}`),
  );
  return { ...run, applied };
}

for (const [client, post] of Object.entries(clients)) {
  test(`${client}: 1,000 unkeyed POSTs under isSafeToRepeat are never applied twice`, async (t) => {
    const run = await postUnder(t, post, retrykit.isSafeToRepeat);

    assertAtMostOnce(run);
    const reasons = run.retried.map(
      (error) => error.status ?? error.code ?? error.cause.cause.code,
    );
    assert.deepEqual(new Set(reasons), new Set([429, 'ECONNREFUSED']));
  });

  test(`${client}: under isTransient, all succeed and some are applied twice`, async (t) => {
    const { applied, failed } = await postUnder(t, post, retrykit.isTransient);

    assert.deepEqual(failed, []);
    assert.notDeepEqual(duplicatesIn(applied), []);
  });
}
