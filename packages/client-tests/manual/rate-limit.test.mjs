import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RetryTemplate } from '@retrykit/core';
import { skipDelays } from '@retrykit/core/testing';
import axios from 'axios';
import { json, serve } from '../support/http-server.mjs';
import { importSample } from '../support/sample.mjs';

test("waits for the Retry-After on axios's error", async (t) => {
  const { policy } = await importSample('recipes.md', 'A rate-limited API', { expose: ['policy'] });
  const server = await serve(t, json(429, {}, { 'retry-after': '3' }), json(200));
  const waits = skipDelays();
  t.after(() => waits.restore());

  await new RetryTemplate(policy).invoke(() => axios.get(server.url, { proxy: false }));

  assert.equal(server.requests, 2);
  assert.ok(waits.delays[0] >= 3000 && waits.delays[0] < 4000, `waited ${waits.delays} ms`);
});
