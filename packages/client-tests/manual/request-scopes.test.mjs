import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { describe, test } from 'node:test';
import { createAdaptorServer } from '@hono/node-server';
import { RetryPolicy, RetryTemplate } from '@retrykit/core';
import express from 'express';
import { listen } from '../support/loopback.mjs';
import { importSample } from '../support/sample.mjs';

const recipe = (index, ...expose) =>
  importSample('deadlines.md', 'Express, Fastify and Hono', { index, expose });

/** Each makes a server from its recipe, which answers /work with the text that `work` gives. */
const SERVERS = {
  async Express(work) {
    const { app, scoped } = await recipe(0, 'app', 'scoped');
    app.all(
      '/work',
      express.json(),
      scoped(async (_request, response) => response.send(await work())),
    );
    return createServer(app);
  },
  async Fastify(work) {
    const { app } = await recipe(1, 'app');
    await app.all('/work', async () => work()).ready();
    return app.server;
  },
  async Hono(work) {
    const { app } = await recipe(2, 'app');
    app.all('/work', async (c) => c.text(await work()));
    return createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false });
  },
};

const fail = () => Promise.reject(new Error('down'));
const threeAttempts = (delay) =>
  new RetryTemplate(RetryPolicy.builder().maxRetries(2).delay(delay).build());
const ending = (delay, operation = fail, options = {}) =>
  threeAttempts(delay)
    .execute(operation, options)
    .catch(({ reason, retryCount }) => `${reason} after ${retryCount + 1}`);

for (const [name, makeServer] of Object.entries(SERVERS)) {
  describe(name, () => {
    async function start(t, work) {
      const { url, stop } = await listen(await makeServer(work));
      t.after(stop);
      const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
      return (signal) =>
        fetch(`${url}/work`, { ...post, signal }).then((response) => response.text());
    }

    test('starts no wait that would pass the deadline', async (t) => {
      const request = await start(t, () => ending('1h'));
      assert.equal(await request(), 'timeout after 1');
    });

    test('leaves layers their own retries', async (t) => {
      const call = t.mock.fn(fail);
      const request = await start(t, () => ending(0, () => threeAttempts(0).invoke(call)));
      await request();
      assert.equal(call.mock.callCount(), 9);
    });

    test('takes no retry away when the client leaves', async (t) => {
      const [client, handler] = [new AbortController(), new EventEmitter()];
      const listeners = [{ onBackOff: () => client.abort() }];
      const request = await start(t, async () => {
        handler.emit('done', await ending(50, fail, { listeners }), await ending(0));
        return '';
      });
      const done = once(handler, 'done');

      await assert.rejects(request(client.signal), { name: 'AbortError' });

      assert.deepEqual(await done, ['exhausted after 3', 'exhausted after 3']);
    });

    test('leaves background work its retries', async (t) => {
      let background;
      const request = await start(t, () => ((background = ending(20)), 'accepted'));
      await request();
      assert.equal(await background, 'exhausted after 3');
    });
  });
}
