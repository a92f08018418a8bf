import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as retrykit from '@retrykit/core';
import { skipDelays } from '@retrykit/core/testing';
import { errorResponse, httpClients } from '../support/http-clients.mjs';
import { serve } from '../support/http-server.mjs';

for (const [client, call] of Object.entries(httpClients)) {
  test(`${client}: waits out a 429, retries a 503 and stops at a 404`, async (t) => {
    const server = await serve(
      t,
      errorResponse(client, 429, 'TooManyRequests', { 'retry-after': '3' }),
      errorResponse(client, 503, 'ServiceUnavailable'),
      errorResponse(client, 404, 'NoSuchBucket'),
    );
    const waits = skipDelays();
    t.after(() => waits.restore());
    const policy = retrykit.RetryPolicy.from({ ...retrykit.onTransientErrors });

    await assert.rejects(new retrykit.RetryTemplate(policy).invoke(() => call(server.url)));

    assert.equal(server.requests, 3);
    assert.ok(waits.delays[0] >= 3000 && waits.delays[1] < 1000, `waited ${waits.delays} ms`);
  });
}
