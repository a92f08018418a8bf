import assert from 'node:assert/strict';
import { AsyncLocalStorage } from 'node:async_hooks';
import { after, test } from 'node:test';
import { RetryPolicy, RetryTemplate } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import pg from 'pg';
import { startPostgres } from '../support/postgres.mjs';

const postgres = await startPostgres();
const pool = new pg.Pool({ connectionString: postgres.url, max: 1 });
// `end` resolves before the socket has closed, so the client may still hear of the shutdown.
after(() =>
  pool
    .on('error', () => {})
    .end()
    .then(postgres.stop),
);

const template = new RetryTemplate(RetryPolicy.builder().maxRetries(2).delay(5).build());
const failingRun = () =>
  template
    .execute(() => Promise.reject(new Error('down')))
    .catch(({ reason, retryCount }) => `${reason} after ${retryCount + 1}`);
const inCallback = (work) =>
  new Promise((resolve, reject) =>
    pool.query('SELECT 1', (error) => (error ? reject(error) : resolve(work()))),
  );

test('a connection that outlives the scope it was opened in takes no retries away', async () => {
  const caller = new AsyncLocalStorage();
  const inScope = await caller.run('first', () =>
    withRetryScope({ timeout: 1, drain: AbortSignal.abort() }, () => inCallback(failingRun)),
  );
  assert.match(inScope, /after 1$/);

  assert.equal(await inCallback(() => caller.getStore()), 'first', 'the context did not stick');
  assert.equal(await inCallback(failingRun), 'exhausted after 3');
});
