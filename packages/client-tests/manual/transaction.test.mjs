// An `error` event that nobody handles would end a real process. Here it fails the file.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { retry } from '@retrykit/core';
import { host } from '../support/loopback.mjs';
import { startPostgres } from '../support/postgres.mjs';
import { importSample } from '../support/sample.mjs';

const postgres = await startPostgres();
after(postgres.stop);

Object.assign(process.env, {
  PGHOST: host,
  PGPORT: postgres.port,
  PGUSER: 'test',
  PGPASSWORD: 'test',
  PGDATABASE: 'postgres',
  PGSSLMODE: 'disable',
});
const { transaction } = await importSample('transactions.md', 'With pg');
const query = (sql) => transaction(async (client) => (await client.query(sql)).rows);
const assertPoolWorks = async () => assert.deepEqual(await query('SELECT 1 AS n'), [{ n: 1 }]);

test('retries a serialization failure', async () => {
  await query('CREATE TABLE counter AS SELECT 0 AS n');
  let attempts = 0;

  await transaction(async (client) => {
    await client.query('SELECT n FROM counter');
    if (++attempts === 1) await query('UPDATE counter SET n = n + 10');
    await client.query('UPDATE counter SET n = n + 1');
  });

  assert.equal(attempts, 2);
  assert.deepEqual(await query('SELECT n FROM counter'), [{ n: 11 }]);
});

test('reports no success when a caught error has turned COMMIT into a rollback', async () => {
  await query('CREATE TABLE orders (id int)');

  const placed = transaction(async (client) => {
    await client.query('INSERT INTO orders VALUES (1)');
    await client.query('SELECT 1 / 0').catch(() => {});
  });

  await assert.rejects(placed, /aborted the transaction/);
  assert.deepEqual(await query('SELECT id FROM orders'), []);
});

test('repeats the whole transaction for a conflict in an inner run, which makes one attempt', async () => {
  await query('CREATE TABLE stock AS SELECT 0 AS n');
  const attempts = { outer: 0, inner: 0 };

  await transaction(async (client) => {
    await client.query('SELECT n FROM stock');
    if (++attempts.outer === 1) await query('UPDATE stock SET n = n + 10');
    await retry(() => (attempts.inner++, client.query('UPDATE stock SET n = n + 1')), { delay: 0 });
  });

  assert.deepEqual(attempts, { outer: 2, inner: 2 });
  assert.deepEqual(await query('SELECT n FROM stock'), [{ n: 11 }]);
});

test('adds no listener each time a client is used', async () => {
  const countListeners = () => transaction(async (client) => client.listenerCount('error'));
  const first = await countListeners();
  for (let i = 0; i < 20; i++) assert.equal(await countListeners(), first);
});

test('survives a restart while its clients are idle', async () => {
  await assertPoolWorks();
  await postgres.restart();
  await assertPoolWorks();
});

test('rejects after a restart between two queries', async () => {
  const interrupted = transaction(async (client) => {
    await postgres.restart();
    await client.query('SELECT 1');
  });

  await assert.rejects(interrupted, /connection error/);
  await assertPoolWorks();
});

test('rejects after a restart during a query', async () => {
  let restarted;
  const interrupted = transaction(async (client) => {
    const sleeping = client.query('SELECT pg_sleep(30)');
    restarted = postgres.restart();
    await sleeping;
  });

  await assert.rejects(interrupted, { code: '57P01' });
  await restarted;
  await assertPoolWorks();
});
