import assert from 'node:assert/strict';
import { test } from 'node:test';
import axios from 'axios';
import { json, serve } from '../support/http-server.mjs';
import { importSample, provide, skippedDelays } from '../support/sample.mjs';

const running = json(200, { status: 'running' });
const done = json(200, { status: 'done' });

async function poll(t, ...answers) {
  const { url } = await serve(t, ...answers);
  provide(t, {
    getJob: async (id, signal) => (await axios.get(`${url}/${id}`, { signal, proxy: false })).data,
  });
  return (await importSample('recipes.md', 'Polling', { expose: ['job'] })).job;
}

test('polls ever more slowly until the job is done', async (t) => {
  const delays = skippedDelays(t);

  assert.deepEqual(await poll(t, ...Array(7).fill(running), done), { status: 'done' });
  assert.deepEqual(delays, [200, 400, 800, 1600, 3200, 5000, 5000]);
});

test('polls on after a failed request', async (t) => {
  skippedDelays(t);

  assert.deepEqual(await poll(t, running, json(503), done), { status: 'done' });
});

test('gives up within five minutes, with the last result', async (t) => {
  const delays = skippedDelays(t);

  await assert.rejects(poll(t, running), {
    name: 'RejectedResultError',
    result: { status: 'running' },
  });
  const total = delays.reduce((sum, delay) => sum + delay);
  assert.ok(total > 240_000 && total < 300_000, `waited ${total} ms`);
});
