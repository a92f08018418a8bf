import assert from 'node:assert/strict';
import { test } from 'node:test';
import { json, serve } from '../support/http-server.mjs';
import { importSample } from '../support/sample.mjs';

test('a shutdown lets attempts finish, and starts no retry', async (t) => {
  const server = await serve(t, json(503), json(200));
  const { shutdown, template, fetch } = await importSample('recipes.md', 'Shutting down');
  const reset = t.mock.fn(() => Promise.reject({ code: 'ECONNRESET' }));

  const calls = Promise.all([fetch(server.url), template.invoke(reset).catch((error) => error)]);
  shutdown.abort();
  const [{ status }, { code }] = await calls;

  assert.deepEqual([status, server.requests], [503, 1]);
  assert.deepEqual([code, reset.mock.callCount()], ['ECONNRESET', 1]);
});
