// Repeating an idempotent request leaves the same state, but need not give the same answer.

import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { createRetryingFetch } from '@retrykit/http';
import { listen } from '../support/loopback.mjs';
import { skippedDelays } from '../support/sample.mjs';

/** Sends `init` to a store of one document, which carries out the first request without answering. */
async function sendLosingFirstResponse(t, stored, init) {
  const statuses = [];

  function carryOut({ method, headers }, body) {
    if (headers['if-match'] && headers['if-match'] !== (stored && `"${stored}"`)) return 412;
    if (headers['if-none-match'] === '*' && stored) return 412;
    if (method === 'DELETE' && !stored) return 404;
    const status = stored ? 204 : 201;
    stored = method === 'DELETE' ? undefined : body;
    return status;
  }

  const server = await listen(
    createServer(async (request, response) => {
      const status = carryOut(request, await text(request));
      if (statuses.push(status) === 1) response.socket.resetAndDestroy();
      else response.writeHead(status).end();
    }),
  );
  t.after(server.stop);
  skippedDelays(t);

  const { status } = await createRetryingFetch()(server.url, init);
  return { status, statuses, stored };
}

test('a PUT with If-Match gives 412, though it replaced the document', async (t) => {
  const init = { method: 'PUT', body: 'new', headers: { 'if-match': '"old"' } };

  const outcome = await sendLosingFirstResponse(t, 'old', init);

  assert.deepEqual(outcome, { status: 412, statuses: [204, 412], stored: 'new' });
});

test('a PUT with If-None-Match: * gives 412, though it created the document', async (t) => {
  const init = { method: 'PUT', body: 'new', headers: { 'if-none-match': '*' } };

  const outcome = await sendLosingFirstResponse(t, undefined, init);

  assert.deepEqual(outcome, { status: 412, statuses: [201, 412], stored: 'new' });
});

test('a DELETE gives 404, though it removed the document', async (t) => {
  const outcome = await sendLosingFirstResponse(t, 'old', { method: 'DELETE' });

  assert.deepEqual(outcome, { status: 404, statuses: [204, 404], stored: undefined });
});

test('with retry: false, the caller gets the network error instead', async (t) => {
  await assert.rejects(
    sendLosingFirstResponse(t, 'old', { method: 'DELETE', retry: false }),
    (error) => error.cause.code === 'ECONNRESET',
  );
});
