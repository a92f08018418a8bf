import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRetryingFetch } from '@retrykit/http';
import { json, serve } from '../support/http-server.mjs';

const lost = ({ socket }) => socket.destroy();

// What a keyed POST meets before a 200, and the status that its caller gets.
const cases = [
  ['a 409 after a lost answer', [lost, json(409)], 200],
  [
    "Restate's 409 after a lost answer",
    [lost, json(409, {}, { 'x-restate-error-source': 'ingress' })],
    409,
  ],
  ['a 403 with Retry-After', [json(403, {}, { 'retry-after': '0' })], 403],
];

for (const [failure, answers, status] of cases) {
  test(`the retrying fetch: ${failure} ends in ${status}`, async (t) => {
    const server = await serve(t, ...answers, json(200));
    const fetch = createRetryingFetch({ initialInterval: 1 });

    const response = await fetch(server.url, { method: 'POST', idempotencyKey: 'order' });

    assert.equal(response.status, status);
  });
}
