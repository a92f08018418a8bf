import assert from 'node:assert/strict';
import { test } from 'node:test';
import { json, serve } from '../support/http-server.mjs';
import { importSample, pointAt, skippedDelays } from '../support/sample.mjs';

const run = (server, edit = String) =>
  importSample('nesting.md', 'Nested retries', { edit: (code) => edit(pointAt(server)(code)) });

const within = (time) => (code) => code.replace(/(?<=attemptTimeout: ').*?(?=')/, time);
// Far from the attempt timeout, the fetch makes all of its six attempts.
const unhurried = within('5 min');

test('only the fetch retries', async (t) => {
  const server = await serve(t, json(503));
  skippedDelays(t);

  await assert.rejects(run(server, unhurried), /HTTP 503/);
  assert.equal(server.requests, 6);
});

test('without retryNested: false, the attempts multiply', async (t) => {
  const server = await serve(t, json(503));
  skippedDelays(t);
  const edit = (code) => unhurried(code).replace('retryNested: false', '');

  await assert.rejects(run(server, edit), /HTTP 503/);
  assert.equal(server.requests, 4 * 6);
});

test('the fetch starts no wait that would end past the attempt timeout', async (t) => {
  const server = await serve(t, json(503, {}, { 'retry-after': '6' }), json(200));
  const delays = skippedDelays(t);

  await assert.rejects(run(server, within('5s')), /HTTP 503/);
  assert.deepEqual(delays, []);
});

test('five seconds leave no room for a sixth attempt', async (t) => {
  const server = await serve(t, json(503));
  skippedDelays(t);

  await assert.rejects(run(server, within('5s')), /HTTP 503/);
  assert.ok(server.requests > 1 && server.requests < 6, `made ${server.requests} requests`);
});
