import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { retry } from '@retrykit/core';
import { until } from '@retrykit/test-support/until';
import { json, serve } from '../support/http-server.mjs';
import { freePort, host } from '../support/loopback.mjs';
import { pointModelsAt } from '../support/models.mjs';
import { importSample, pointAtEach, provide, skippedDelays } from '../support/sample.mjs';

describe('three replicas', () => {
  const load = (servers, edit = String) =>
    importSample('failover.md', 'Failover and hedging', {
      edit: (code) => edit(pointAtEach(servers)(code)),
    });
  const refusing = async () => ({ url: `http://${host}:${await freePort()}` });

  test('a request passes a dead and a failing replica with no wait', async (t) => {
    const delays = skippedDelays(t);
    const b = await serve(t, json(503));
    const c = await serve(t, (response) => response.end(response.req.url));
    const { getStock } = await load({ a: await refusing(), b, c });

    assert.equal(await (await getStock()).text(), '/stock');
    assert.deepEqual([b.requests, c.requests, delays.filter(Boolean)], [1, 1, []]);
  });

  test('a replica that keeps failing is no longer asked', async (t) => {
    const [a, b, c] = [await serve(t, json(503)), await serve(t, json(200)), await refusing()];
    const { getStock } = await load({ a, b, c });
    async function call(times) {
      while (times-- > 0) assert.deepEqual(await (await getStock()).json(), {});
      return a.requests;
    }

    const asked = await call(30);
    assert.ok(asked > 0);
    assert.equal(await call(10), asked);
  });

  test('once the usual latency is known, a slow replica loses to a hedge', async (t) => {
    let [stalled, aborted] = [false, false];
    function stall(response) {
      stalled = true;
      response.on('close', () => (aborted = true));
    }
    const a = await serve(t, ...Array(20).fill(json(200, 'a')), stall);
    const b = await serve(t, (response) =>
      until(() => stalled).then(() => json(200, 'b')(response)),
    );
    const c = await serve(t, json(200, 'c'));
    // Only a hedge can get past the stall before the test times out.
    const { getStock } = await load({ a, b, c }, (code) => code.replace("'2s'", "'1h'"));
    for (let calls = 0; calls < 20; calls++) assert.equal(await (await getStock()).json(), 'a');

    assert.equal(await (await getStock()).json(), 'b');
    await until(() => aborted);
  });
});

describe('two providers', () => {
  async function ask(t, answer) {
    const [a, b] = [await serve(t, answer), await serve(t, json(200, { id: 'backup' }))];
    pointModelsAt(a.url);
    const sample = await importSample('failover.md', 'Targets', { edit: pointAtEach({ a, b }) });
    const { id, status } = await sample.ask('Hi').catch((error) => error);
    return { answer: id ?? status, requests: [a.requests, b.requests] };
  }

  const noQuota = { type: 'insufficient_quota', code: 'insufficient_quota', message: 'No quota' };
  for (const [fault, answer] of Object.entries({
    'a 503': json(503, {}, { 'retry-after': '20' }),
    insufficient_quota: json(429, { error: noQuota }),
    credit_balance_exhausted: json(429, { error: { code: 'credit_balance_exhausted' } }),
    'a 401': json(401, { error: { code: 'invalid_api_key' } }),
    'a reset': (response) => response.socket.resetAndDestroy(),
  })) {
    test(`a call moves at ${fault}, with no wait`, async (t) => {
      const delays = skippedDelays(t);

      assert.deepEqual(await ask(t, answer), { answer: 'backup', requests: [1, 1] });
      assert.deepEqual(delays.filter(Boolean), []);
    });
  }

  test('a bad request does not move', async (t) =>
    assert.deepEqual(await ask(t, json(400)), { answer: 400, requests: [1, 0] }));
});

describe('a pool of replicas', () => {
  /** Runs the sample. Its `loadUser` is refused by the replicas that are `dead`. */
  async function load(t, dead = []) {
    const server = await serve(t, json(200));
    const refusing = `http://${host}:${await freePort()}`;
    const asked = [];
    provide(t, {
      loadUser(path) {
        asked.push(path);
        return fetch(dead.includes(path.split('/')[0]) ? refusing : server.url);
      },
    });
    const sample = await importSample('failover.md', 'Share, balance or update targets', {
      expose: ['replicas', 'isUp', 'running'],
    });
    return { ...sample, asked };
  }

  test('a call passes a dead replica, and the snapshot shows the one that served it', async (t) => {
    const { asked, isUp, running } = await load(t, ['db-1']);

    assert.deepEqual(
      { asked, isUp, running },
      { asked: ['db-1/42', 'db-2/42'], isUp: true, running: 0 },
    );
  });

  test('after the update, calls are spread evenly over the new replicas', async (t) => {
    const { replicas } = await load(t);

    const calls = [1, 2, 3, 4].map(() =>
      retry(async ({ target }) => target, { targets: replicas }),
    );

    assert.deepEqual((await Promise.all(calls)).sort(), ['db-2', 'db-2', 'db-3', 'db-3']);
  });
});
