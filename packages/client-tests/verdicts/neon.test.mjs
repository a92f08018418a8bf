// Neon's HTTP driver makes one fetch, and keeps that fetch's error in `sourceError`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { neon, neonConfig } from '@neondatabase/serverless';
import { json, serve } from '../support/http-server.mjs';
import { freePort, host } from '../support/loopback.mjs';
import { postgresUrl } from '../support/postgres.mjs';
import { assertFailure } from '../support/shape.mjs';
import { NEITHER, SAFE, TRANSIENT } from '../support/verdict.mjs';

const sqlError = (code) => json(400, { message: 'Failed', severity: 'ERROR', code });
const status = (code) => ({ message: new RegExp(`^Server error \\(HTTP status ${code}\\)`) });

// With no `answer`, the connection is refused.
const failures = {
  refused: {
    shape: (error) => error.sourceError.cause.code === 'ECONNREFUSED',
    verdict: SAFE,
    matchers: ['ECONNREFUSED'],
  },
  'a reset, though the message speaks of connecting': {
    answer: ({ socket }) => socket.resetAndDestroy(),
    shape: { name: 'NeonDbError', message: /^Error connecting to database/ },
    verdict: TRANSIENT,
  },
  'timed out': {
    answer() {},
    signal: () => AbortSignal.timeout(50),
    shape: (error) => error.sourceError.name === 'TimeoutError',
    verdict: TRANSIENT,
  },
  aborted: {
    signal: () => AbortSignal.abort(),
    shape: (error) => error.sourceError.name === 'AbortError',
    verdict: NEITHER,
  },
  'a 503': { answer: json(503), shape: status(503), verdict: TRANSIENT },
  'a 429': { answer: json(429), shape: status(429), verdict: TRANSIENT },
  'a 401': { answer: json(401), shape: status(401), verdict: NEITHER },
  'a 501': { answer: json(501), shape: status(501), verdict: NEITHER },
  'a serialization failure': { answer: sqlError('40001'), shape: { code: '40001' }, verdict: SAFE },
  'a unique violation': { answer: sqlError('23505'), shape: { code: '23505' }, verdict: NEITHER },
};

for (const [failure, { answer, signal, ...row }] of Object.entries(failures)) {
  test(`Neon over HTTP: ${failure}`, async (t) => {
    const server = answer && (await serve(t, answer));
    const port = server?.port ?? (await freePort());
    neonConfig.fetchEndpoint = `http://${host}:${port}/sql`;
    const sql = neon(postgresUrl(port), { fetchOptions: { signal: signal?.() } });

    // Each `then` of a query would send it again.
    const result = Promise.resolve(sql`UPDATE accounts SET balance = balance + 1`);

    await assertFailure(result, row);
    if (server && !signal) assert.equal(server.requests, 1);
  });
}
