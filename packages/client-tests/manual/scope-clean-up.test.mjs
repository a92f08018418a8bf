import assert from 'node:assert/strict';
import { test } from 'node:test';
import { retry } from '@retrykit/core';
import axios from 'axios';
import { json, serve } from '../support/http-server.mjs';
import { importSample, provide, skippedDelays } from '../support/sample.mjs';

/** Gives the requests that each step made. Both want a wait that is longer than the scope. */
async function order(t, edit) {
  const payments = await serve(t, json(503), json(200));
  const reservations = await serve(t, json(503), json(200));
  const post = ({ url }) => retry(() => axios.post(url, {}, { proxy: false }), { delay: '3s' });
  provide(t, { sendPayment: () => post(payments), releaseReservation: () => post(reservations) });
  skippedDelays(t);

  await assert.rejects(importSample('deadlines.md', 'Scopes', { edit }), { status: 503 });
  return { payments: payments.requests, reservations: reservations.requests };
}

test("the clean-up keeps its retries when the scope's time is too short", async (t) => {
  assert.deepEqual(await order(t), { payments: 1, reservations: 2 });
});

test('inside the scope, it would lose them', async (t) => {
  const edit = (code) => code.replace('outsideRetryScope(() => ', '(');

  assert.deepEqual(await order(t, edit), { payments: 1, reservations: 1 });
});
