// Each explanation that the troubleshooting page quotes is one that a run gives.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  isSafeToRepeat,
  onTransientErrors,
  RateLimiter,
  retry,
  RetryBudget,
  RetryTemplate,
} from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { createRetryingFetch } from '@retrykit/http';
import { json, serve } from '../support/http-server.mjs';
import { importSample, skippedDelays } from '../support/sample.mjs';

const page = readFileSync(new URL('../../../docs/troubleshooting.md', import.meta.url), 'utf8');
const failWith = (error) => () => Promise.reject(error);
const reset = failWith({ code: 'ECONNRESET' });

test('the quotes are, in their order, what these runs say', async (t) => {
  const { url } = await serve(t, json(503));
  const noCredit = await serve(t, json(429, { error: { type: 'insufficient_quota' } }));
  const busy = failWith({ status: 429, headers: { 'retry-after': '120' } });
  skippedDelays(t);
  let latest;
  t.mock.method(console, 'log', (line) => (latest = line.replace(/^.*?: /, '')));
  await importSample('troubleshooting.md', 'Troubleshooting');

  const said = [];
  for (const run of [
    () => retry(failWith(new Error('HTTP 503')), onTransientErrors),
    () => retry(reset, { includes: [isSafeToRepeat] }),
    () => createRetryingFetch()(url, { method: 'POST' }),
    () => createRetryingFetch()(noCredit.url),
    () => new RetryTemplate().wrap(reset)([].values()),
    () => withRetryScope({ timeout: '1 min' }, () => retry(reset, { delay: '1h' })),
    () => retry(busy, onTransientErrors),
    () => retry(reset, { guards: [new RetryBudget({ ratio: 0, minPerSecond: 0 })] }),
    () => retry(busy, { timeout: '10s', guards: [new RateLimiter()] }),
    () => retry(reset),
    () => retry(() => retry(reset), { retryNested: false }),
    () => retry(reset, { signal: AbortSignal.abort() }),
    () => retry(reset, { timeout: '1 min', delay: '1h' }),
  ]) {
    await run().catch(() => {});
    said.push(latest);
  }

  assert.deepEqual(said, page.match(/(?<=^> ).*/gm));
});

test('retry around plain fetch takes a 503 for a success', async (t) => {
  const server = await serve(t, json(503), json(200));
  const { status } = await retry(() => fetch(server.url), onTransientErrors);
  assert.deepEqual([status, server.requests], [503, 1]);
});

test('timeout does not end an attempt that outlasts it', async () => {
  const slow = () => new Promise((resolve) => setTimeout(resolve, 50, 'late'));
  assert.equal(await retry(slow, { timeout: 1 }), 'late');
});
