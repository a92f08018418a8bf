import { after, test } from 'node:test';
import { until } from '@retrykit/test-support/until';
import { freePort } from '../support/loopback.mjs';
import { postgresUrl, startPostgres } from '../support/postgres.mjs';
import { loseAnswerTo, startProxy } from '../support/proxy.mjs';
import { createPool, open, sqlClients } from '../support/sql-clients.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const postgres = await startPostgres();
const rival = createPool(postgres.url);
after(postgres.stop);

await rival.query(`
  CREATE TABLE accounts (id int PRIMARY KEY, balance int);
  INSERT INTO accounts VALUES (1, 0), (2, 0);
  CREATE ROLE crowded LOGIN CONNECTION LIMIT 0`);

const credit = (id) => `UPDATE accounts SET balance = balance + 1 WHERE id = ${id}`;

const someoneWaitsFor = (event) =>
  until(async () => {
    const { rowCount } = await rival.query('SELECT FROM pg_stat_activity WHERE wait_event = $1', [
      event,
    ]);
    return rowCount > 0;
  });

/** A transaction of the rival's that holds account 2 until the test ends. */
async function holdAccount(t) {
  const holder = await rival.connect();
  t.after(() => holder.query('ROLLBACK').then(() => holder.release()));
  // The one that looks for a deadlock first is its victim.
  await holder.query(`BEGIN; SET LOCAL deadlock_timeout = '1min'; ${credit(2)}`);
  return holder;
}

const failures = {
  'a serialization failure': {
    verdict: SAFE,
    matchers: ['40001'],
    call: (db) =>
      db.transaction(async (query) => {
        await query('SET TRANSACTION ISOLATION LEVEL SERIALIZABLE');
        await query('SELECT * FROM accounts');
        await rival.query(credit(1));
        await query(credit(1));
      }),
  },
  'a deadlock': {
    verdict: SAFE,
    matchers: ['40P01'],
    async call(db, t) {
      const holder = await holdAccount(t);
      await db.transaction(async (query) => {
        await query(credit(1));
        holder.query(credit(1));
        await someoneWaitsFor('transactionid');
        await query(credit(2));
      });
    },
  },
  'a lock that is taken': {
    verdict: SAFE,
    matchers: ['55P03'],
    async call(db, t) {
      await holdAccount(t);
      await db.query('SELECT * FROM accounts FOR UPDATE NOWAIT');
    },
  },
  'a primary that has become read-only': {
    verdict: SAFE,
    matchers: ['25006'],
    call: (db) =>
      db.transaction(async (query) => {
        await query('SET TRANSACTION READ ONLY');
        await query(credit(1));
      }),
  },
  'too many connections': {
    verdict: SAFE,
    matchers: ['53300'],
    url: () => postgresUrl(postgres.port, 'crowded'),
    call: (db) => db.query('SELECT 1'),
  },
  refused: {
    verdict: SAFE,
    matchers: ['ECONNREFUSED'],
    url: async () => postgresUrl(await freePort()),
    call: (db) => db.query('SELECT 1'),
  },
  'a restart during a query': {
    verdict: TRANSIENT,
    matchers: ['57P01'],
    async call(db, t) {
      const restarted = someoneWaitsFor('PgSleep').then(postgres.restart);
      t.after(() => restarted);
      await db.query('SELECT pg_sleep(30)');
    },
  },
  'a restart between two queries': {
    verdict: TRANSIENT,
    call: (db) =>
      db.transaction(async (query) => {
        await postgres.restart();
        await query(credit(1));
      }),
  },
  'a lost answer to COMMIT': {
    verdict: TRANSIENT,
    url: async (t) =>
      postgresUrl((await startProxy(t, postgres.port, loseAnswerTo('COMMIT'))).port),
    call: (db) => db.transaction((query) => query(credit(1))),
  },
  'a reset during a query': {
    verdict: TRANSIENT,
    matchers: ['ECONNRESET'],
    url: async (t) =>
      postgresUrl((await startProxy(t, postgres.port, loseAnswerTo('UPDATE', 'reset'))).port),
    call: (db) => db.query(credit(1)),
  },
  'a unique violation': {
    verdict: NEITHER,
    matchers: ['23505'],
    call: (db) => db.query('INSERT INTO accounts VALUES (1, 0)'),
  },
  'a syntax error': {
    verdict: NEITHER,
    matchers: ['42601'],
    call: (db) => db.query('SELEC 1'),
  },
};

for (const client of Object.keys(sqlClients)) {
  for (const [failure, row] of Object.entries(failures)) {
    test(`${client}: ${failure}`, async (t) => {
      const db = open(t, client, (await row.url?.(t)) ?? postgres.url);
      await assertVerdict(await rejectionOf(row.call(db, t)), row);
    });
  }
}

test("a code 40001 that is not a database's is not safe", () =>
  assertVerdict(Object.assign(new Error('Failed'), { code: '40001' }), { verdict: TRANSIENT }));
