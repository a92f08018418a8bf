import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import axios from 'axios';
import { json, serve } from '../support/http-server.mjs';
import { importSample, pointAt, provide, skippedDelays } from '../support/sample.mjs';

const README = '../README.md';
const ada = { name: 'Ada' };
const found = json(200, ada);
const reset = (response) => response.socket.resetAndDestroy();
const hang = () => {};

const clients = {
  axios: async (url, signal) => (await axios.get(url, { signal, proxy: false })).data,
  async fetch(url, signal) {
    const response = await fetch(url, { signal });
    if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { response });
    return response.json();
  },
};

/** Gives the samples a `loadUser` that asks a server with these answers. */
async function serveUsers(t, answers, get = clients.axios) {
  const server = await serve(t, ...answers);
  provide(t, { loadUser: (id, signal) => get(`${server.url}/users/${id}`, signal) });
  return { server, delays: skippedDelays(t) };
}

const openings = {
  README: [README, 'Start', 1],
  "core's README": ['../packages/core/README.md', '@retrykit/core'],
};

for (const [name, [page, heading, index]] of Object.entries(openings)) {
  const run = () => importSample(page, heading, { index, expose: ['user'] });

  for (const [client, get] of Object.entries(clients)) {
    describe(`the preset in ${name}, with ${client}`, () => {
      test('retries a reset and a 503', async (t) => {
        const { server } = await serveUsers(t, [reset, json(503), found], get);

        assert.deepEqual((await run()).user, ada);
        assert.equal(server.requests, 3);
      });

      test('does not retry a 404', async (t) => {
        const { server } = await serveUsers(t, [json(404), found], get);

        await assert.rejects(run(), (error) => error.response.status === 404);
        assert.equal(server.requests, 1);
      });

      test('obeys Retry-After', async (t) => {
        const { delays } = await serveUsers(t, [json(503, {}, { 'retry-after': '7' }), found], get);

        assert.deepEqual((await run()).user, ada);
        assert.ok(delays[0] >= 7000 && delays[0] < 9000, `waited ${delays} ms`);
      });
    });
  }
}

test("the README's first sample retries any error three times", async (t) => {
  const { delays } = await serveUsers(t, [json(404)]);

  await assert.rejects(importSample(README, 'Start'), { status: 404 });
  assert.deepEqual(delays, [500, 500, 500]);
});

for (const experimentalDecorators of [false, true]) {
  const options = { expose: ['Users'], compilerOptions: { experimentalDecorators } };

  describe(`under ${experimentalDecorators ? 'experimental' : 'standard'} decorators`, () => {
    test("the README's method retries a 503, but not a 404", async (t) => {
      const { server } = await serveUsers(t, [json(503), found, json(404)]);
      const { Users } = await importSample(README, 'Use', options);

      assert.deepEqual(await new Users().find('42'), ada);
      await assert.rejects(new Users().find('43'), { status: 404 });
      assert.equal(server.requests, 3);
    });

    test("the package's method retries twice, and throws the last error", async (t) => {
      const { delays } = await serveUsers(t, [reset, json(503), json(502), found]);
      const page = '../packages/decorators/README.md';
      const { Users } = await importSample(page, '@retrykit/decorators', options);

      await assert.rejects(new Users().find('42'), { status: 502 });
      assert.deepEqual(delays, [100, 100]);
    });
  });
}

test('the shared template doubles its wait for four retries', async (t) => {
  const { delays } = await serveUsers(t, [json(503)]);

  await assert.rejects(importSample(README, 'Use', { index: 1 }), { reason: 'exhausted' });
  assert.deepEqual(delays, [100, 200, 400, 800]);
});

test('the shared template aborts an attempt that hangs', async (t) => {
  const signals = [];
  await serveUsers(t, [hang, found], (url, signal) => {
    signals.push(signal);
    return clients.axios(url, signal);
  });

  const { user } = await importSample(README, 'Use', { index: 1, expose: ['user'] });

  assert.deepEqual(user, ada);
  assert.equal(signals[0].reason.name, 'AttemptTimeoutError');
});

test('the composed back-off retries at once, then six times up to its cap', async (t) => {
  const { server, delays } = await serveUsers(t, [json(503)]);

  await assert.rejects(importSample(README, 'Use', { index: 2 }), { status: 503 });

  assert.equal(server.requests, 8);
  [0, 100, 200, 400, 800, 1600, 2000].forEach((most, index) => {
    assert.ok(delays[index] >= most / 2 && delays[index] <= most, `waited ${delays} ms`);
  });
});

describe("the README's fetch", () => {
  test('repeats a POST with its key, and obeys Retry-After', async (t) => {
    const keys = [];
    const server = await serve(t, (response) => {
      keys.push(response.req.headers['idempotency-key']);
      json(503, {}, { 'retry-after': '7' })(response);
    });
    const delays = skippedDelays(t);

    await importSample(README, 'Use', { index: 3, edit: pointAt(server) });

    assert.deepEqual(keys, ['o-7', 'o-7', 'o-7', 'o-7']);
    assert.ok(Math.min(...delays) >= 7000 && Math.max(...delays) < 9000, `waited ${delays} ms`);
  });

  test('sends a POST without a key once', async (t) => {
    const server = await serve(t, json(503));
    const edit = (code) => pointAt(server)(code.replace(/idempotencyKey: '.*?'/, ''));

    await importSample(README, 'Use', { index: 3, edit });

    assert.equal(server.requests, 1);
  });
});

test("the http package's fetch recovers from a reset and a 503", async (t) => {
  const server = await serve(t, reset, json(503), json(200, { count: 3 }));
  skippedDelays(t);

  const { response } = await importSample('../packages/http/README.md', '@retrykit/http', {
    expose: ['response'],
    edit: pointAt(server),
  });

  assert.deepEqual(await response.json(), { count: 3 });
});
