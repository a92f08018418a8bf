// Each order pays inside a transaction. The transaction is retried after any transient error, so
// only a key, or the run's knowledge of the payment, keeps it from paying again.

import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { isTransient, onTransientErrors, retry } from '@retrykit/core';
import { outsideRetryScope, withRetryScope } from '@retrykit/core/scope';
import { createRetryingFetch } from '@retrykit/http';
import {
  assertAtMostOnce,
  badNetwork,
  duplicatesIn,
  runThousand,
  seededChance,
} from '../support/chaos.mjs';
import { host, listen } from '../support/loopback.mjs';
import { postgresUrl, startPostgres } from '../support/postgres.mjs';
import { skippedDelays } from '../support/sample.mjs';
import { createPool, open } from '../support/sql-clients.mjs';

const postgres = await startPostgres();
const direct = createPool(postgres.url);
after(postgres.stop);

const retryingFetch = createRetryingFetch({ maxAttempts: 2 });
const post = (url, idempotencyKey) => retryingFetch(url, { method: 'POST', idempotencyKey });
const postInInnerRun = (url) =>
  retry(({ idempotencyKey }) => post(url, idempotencyKey), { ...onTransientErrors, maxRetries: 1 });

/** Lists the orders that it has `charged`, and answers with the place in that list. Honours keys. */
async function startPayments(t) {
  const [charged, receipts] = [[], new Map()];
  const server = await listen(
    createServer((request, response) => {
      const key = request.headers['idempotency-key'] ?? Symbol();
      if (!receipts.has(key)) receipts.set(key, charged.push(Number(request.url.slice(1))) - 1);
      response.end(String(receipts.get(key)));
    }),
  );
  t.after(server.stop);
  return { ...server, charged };
}

async function placeOrders(t, pay) {
  await direct.query(`
    DROP TABLE IF EXISTS stock, orders;
    CREATE TABLE stock AS SELECT 0 AS sold;
    CREATE TABLE orders (id int, receipt int)`);
  skippedDelays(t);
  const chance = seededChance(1);
  const payments = await startPayments(t);
  const nextPaymentPort = await badNetwork(t, payments.port, chance, 0.03);
  const nextDatabasePort = await badNetwork(t, postgres.port, chance, 0.01);
  const pools = {};
  let conflicts = 0;

  async function place(id) {
    const port = await nextDatabasePort();
    pools[port] ??= open(t, 'pg', postgresUrl(port));
    await pools[port].transaction(async (query) => {
      await query('SET TRANSACTION ISOLATION LEVEL SERIALIZABLE; SELECT * FROM stock');
      const response = await pay(`http://${host}:${await nextPaymentPort()}/${id}`, id);
      const receipt = await response.json();
      // A rival's write makes this transaction fail to serialize, now that it has paid.
      if (chance(0.1)) await direct.query('UPDATE stock SET sold = sold');
      // The order is there already if the answer to an earlier COMMIT was lost.
      await query(`
        WITH added AS (
          INSERT INTO orders SELECT ${id}, ${receipt}
          WHERE NOT EXISTS (SELECT FROM orders WHERE id = ${id}) RETURNING id)
        UPDATE stock SET sold = sold + (SELECT count(*) FROM added)`);
    });
  }
  function countConflict(error) {
    if (error.code === '40001') conflicts++;
    throw error;
  }

  const run = await withRetryScope({}, () =>
    runThousand(isTransient, (id) => place(id).catch(countConflict)),
  );
  assert.ok(conflicts > 30, `only ${conflicts} conflicts`);
  return { ...run, applied: payments.charged };
}

for (const [payment, pay] of Object.entries({
  'without a key': (url) => post(url),
  "with an inner run's key": postInInnerRun,
})) {
  test(`1,000 orders that pay ${payment} are never charged twice`, async (t) => {
    const run = await placeOrders(t, pay);

    assertAtMostOnce(run);
    assert.notDeepEqual(run.retried, [], 'not even a failure before the payment was retried');
  });
}

for (const [payment, pay] of Object.entries({
  'through plain fetch': (url) => fetch(url, { method: 'POST' }),
  'in an inner run outside the scope': (url) => outsideRetryScope(() => postInInnerRun(url)),
})) {
  test(`some orders that pay ${payment} are charged twice`, async (t) => {
    const { applied } = await placeOrders(t, pay);

    assert.notDeepEqual(duplicatesIn(applied), []);
  });
}

test('1,000 orders with a key from the order all complete, charged once and stored once', async (t) => {
  const { applied, succeeded, failed } = await placeOrders(t, (url, id) => post(url, `pay-${id}`));

  assert.deepEqual(failed, []);
  assert.deepEqual(applied, succeeded);
  const { rows } = await direct.query('SELECT id, receipt FROM orders ORDER BY id');
  assert.deepEqual(
    rows,
    applied.map((id, receipt) => ({ id, receipt })),
  );
});
