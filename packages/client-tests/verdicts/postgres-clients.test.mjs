import assert from 'node:assert/strict';
import { connect, createServer } from 'node:net';
import { after, test } from 'node:test';
import { isSafeToRepeat, RetryPolicy, RetryTemplate } from '@retrykit/core';
import pg from 'pg';
import postgresJs from 'postgres';
import { DataSource } from 'typeorm';
import { host, listen } from '../support/loopback.mjs';
import { postgresUrl, startPostgres } from '../support/postgres.mjs';
import { assertFailure } from '../support/shape.mjs';
import { NEITHER, SAFE, TRANSIENT } from '../support/verdict.mjs';

const postgres = await startPostgres();
after(postgres.stop);

async function openPg(t) {
  const db = new pg.Client(postgres.url).on('error', () => {});
  t.after(() => db.end());
  await db.connect();
  return db;
}

function openPostgresJs(t, options, url = postgres.url) {
  const sql = postgresJs(url, { max: 1, fetch_types: false, ...options });
  t.after(() => sql.end({ timeout: 0 }));
  return sql;
}

/** Passes on the first connection only, so that a request to cancel gets no answer. */
async function ignoringCancels(t) {
  let connections = 0;
  const proxy = await listen(
    createServer((client) => {
      client.on('error', () => {});
      if (connections++ > 0) return;
      const server = connect(postgres.port, host).on('error', () => {});
      client.on('close', () => server.destroy());
      client.pipe(server).pipe(client);
    }),
  );
  t.after(proxy.stop);
  return postgresUrl(proxy.port);
}

/** Runs `work(manager)` in a transaction whose connection the server has ended, as in a restart. */
async function afterLosingConnection(t, work) {
  const [admin, db] = [await openPg(t), new DataSource({ type: 'postgres', url: postgres.url })];
  await db.initialize();
  t.after(() => db.destroy());
  await db.transaction(async (manager) => {
    const client = await manager.queryRunner.connect();
    const lost = new Promise((resolve) => client.on('error', resolve));
    await admin.query('SELECT pg_terminate_backend($1)', [client.processID]);
    await lost;
    await work(manager);
  });
}

const released = { name: 'QueryRunnerAlreadyReleasedError' };

const failures = {
  'postgres.js: a query that waits too long for a connection': {
    shape: { code: 'QUEUE_TIMEOUT' },
    verdict: SAFE,
    async call(t) {
      const sql = openPostgresJs(t, { queue_timeout: 0.2 });
      // On a busy machine, this may be the one that waits too long.
      await sql.reserve();
      await sql`SELECT 1`;
    },
  },
  'postgres.js: a query timeout': {
    shape: { code: 'QUERY_TIMEOUT' },
    verdict: TRANSIENT,
    async call(t) {
      const sql = await openPostgresJs(t, { query_timeout: 0.1 }).reserve();
      await sql`SELECT pg_sleep(30)`;
    },
  },
  'postgres.js: a query timeout whose cancellation gets no answer': {
    shape: (error) => error.code === 'QUERY_TIMEOUT' && error.cause.code === 'CANCEL_UNANSWERED',
    verdict: TRANSIENT,
    async call(t) {
      const options = { query_timeout: 0.3, cancel_timeout: 0.05 };
      const sql = await openPostgresJs(t, options, await ignoringCancels(t)).reserve();
      await sql`SELECT pg_sleep(30)`;
    },
  },
  'postgres.js: a query that its caller cancels': {
    shape: { code: '57014' },
    verdict: NEITHER,
    async call(t) {
      const sql = openPostgresJs(t, { onnotice: () => query.cancel() });
      const query = sql`DO $$ BEGIN RAISE NOTICE 'started'; PERFORM pg_sleep(30); END $$`;
      await query;
    },
  },
  'postgres.js: a pool that was ended': {
    shape: { code: 'CONNECTION_ENDED' },
    verdict: NEITHER,
    async call(t) {
      const sql = openPostgresJs(t);
      await sql.end();
      await sql`SELECT 1`;
    },
  },
  // A runner that was released after its commit gives the same error, so it is not safe.
  'TypeORM: a query builder in a transaction that has lost its connection': {
    shape: released,
    verdict: TRANSIENT,
    call: (t) =>
      afterLosingConnection(t, (manager) =>
        manager.createQueryBuilder().select('1').from('pg_class', 'c').getRawOne(),
      ),
  },
  'TypeORM: the commit of a transaction that has lost its connection': {
    shape: released,
    verdict: TRANSIENT,
    call: (t) => afterLosingConnection(t, () => {}),
  },
  'TypeORM: a commit without a transaction': {
    shape: { name: 'TransactionNotStartedError' },
    verdict: NEITHER,
    call: () =>
      new DataSource({ type: 'postgres', url: postgres.url })
        .createQueryRunner()
        .commitTransaction(),
  },
};

for (const [failure, row] of Object.entries(failures)) {
  test(failure, (t) => assertFailure(row.call(t), row));
}

test('pg: a retry of CREATE INDEX CONCURRENTLY IF NOT EXISTS after a lock timeout keeps an invalid index', async (t) => {
  const [db, writer] = [await openPg(t), await openPg(t)];
  await db.query('CREATE TABLE users (email text)');
  await writer.query("BEGIN; INSERT INTO users VALUES ('a')");
  await db.query("SET lock_timeout = '50ms'");
  const policy = RetryPolicy.from({ maxRetries: 1, delay: 0, includes: [isSafeToRepeat] });
  const codes = [];

  // The statement commits the index's entry before it waits for writers, and its error hides that.
  await new RetryTemplate(policy).invoke(() =>
    db
      .query('CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS emails ON users (email)')
      .catch(async (error) => {
        codes.push(error.code);
        await writer.query('COMMIT');
        throw error;
      }),
  );

  assert.deepEqual(codes, ['55P03']);
  const index = await db.query(
    "SELECT indisvalid FROM pg_index WHERE indexrelid = 'emails'::regclass",
  );
  assert.deepEqual(index.rows, [{ indisvalid: false }]);
  const duplicate = await db.query("INSERT INTO users VALUES ('a')");
  assert.equal(duplicate.rowCount, 1);
});
