// Waiting for a connection sends nothing. A query that timed out may still run.

import { after, test } from 'node:test';
import knex from 'knex';
import { Sequelize } from 'sequelize';
import { silentServer } from '../support/loopback.mjs';
import { postgresUrl, startPostgres } from '../support/postgres.mjs';
import { createPool } from '../support/sql-clients.mjs';
import { assertVerdict, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const postgres = await startPostgres();
after(postgres.stop);

function openKnex(t, options) {
  const db = knex({ client: 'pg', connection: postgres.url, log: { warn() {} }, ...options });
  t.after(() => db.destroy());
  return db;
}

const failures = {
  'pg: a server that never greets': {
    verdict: SAFE,
    async call(t) {
      const url = postgresUrl((await silentServer(t)).port);
      await createPool(url, { connectionTimeoutMillis: 50 }).query('SELECT 1');
    },
  },
  'pg: a full pool': {
    verdict: SAFE,
    async call() {
      const pool = createPool(postgres.url, { max: 1, connectionTimeoutMillis: 500 });
      const held = await pool.connect();
      await pool.query('SELECT 1').finally(held.release);
    },
  },
  'pg: a query timeout': {
    verdict: TRANSIENT,
    call: () => createPool(postgres.url, { query_timeout: 50 }).query('SELECT pg_sleep(30)'),
  },
  'Sequelize: a full pool': {
    verdict: SAFE,
    matchers: ['SequelizeConnectionAcquireTimeoutError'],
    async call(t) {
      const db = new Sequelize(postgres.url, { logging: false, pool: { max: 1, acquire: 500 } });
      t.after(() => db.close());
      await db.transaction(() => db.query('SELECT 1'));
    },
  },
  'Knex: a full pool': {
    verdict: SAFE,
    matchers: ['KnexTimeoutError'],
    async call(t) {
      const db = openKnex(t, { pool: { min: 0, max: 1 }, acquireConnectionTimeout: 500 });
      await db.transaction(() => db.raw('SELECT 1'));
    },
  },
  'Knex: a query timeout': {
    verdict: TRANSIENT,
    matchers: ['KnexTimeoutError'],
    call: (t) => openKnex(t).raw('SELECT pg_sleep(0.5)').timeout(50),
  },
};

for (const [failure, row] of Object.entries(failures)) {
  test(failure, async (t) => assertVerdict(await rejectionOf(row.call(t)), row));
}
