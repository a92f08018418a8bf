import { after, test } from 'node:test';
import mysql from 'mysql2/promise';
import { freePort, host, silentServer } from '../support/loopback.mjs';
import { startMariaDb } from '../support/mariadb.mjs';
import { loseAnswerTo, startProxy } from '../support/proxy.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const mariadb = await startMariaDb();
after(mariadb.stop);

async function connect(t, options) {
  const defaults = { host, port: mariadb.port, user: 'root', database: 'test' };
  const db = await mysql.createConnection({ ...defaults, ...options });
  db.on('error', () => {});
  t.after(() => db.destroy());
  return db;
}

const admin = await connect({ after });
await admin.query('CREATE TABLE accounts (id int PRIMARY KEY, balance int)');
await admin.query('INSERT INTO accounts VALUES (1, 0), (2, 0)');

const credit = (id) => `UPDATE accounts SET balance = balance + 1 WHERE id = ${id}`;

/** A connection whose open transaction holds the account. */
async function holding(t, id) {
  const db = await connect(t);
  await db.query('BEGIN');
  await db.query(credit(id));
  return db;
}

async function throughCut(t) {
  const { port } = await startProxy(t, mariadb.port, loseAnswerTo('UPDATE'));
  return connect(t, { port });
}

const failures = {
  'a deadlock': {
    verdict: SAFE,
    matchers: [1213, 'ER_LOCK_DEADLOCK', '40001'],
    async call(t) {
      const [first, second] = [await holding(t, 1), await holding(t, 2)];
      await Promise.all([first.query(credit(2)), second.query(credit(1))]);
    },
  },
  'a lock wait timeout': {
    verdict: TRANSIENT,
    matchers: [1205, 'ER_LOCK_WAIT_TIMEOUT'],
    async call(t) {
      await holding(t, 1);
      const db = await connect(t);
      await db.query('SET innodb_lock_wait_timeout = 1');
      await db.query(credit(1));
    },
  },
  'a lost connection': {
    verdict: TRANSIENT,
    matchers: ['PROTOCOL_CONNECTION_LOST'],
    call: async (t) => (await throughCut(t)).query(credit(1)),
  },
  'a query on a connection that was lost': {
    verdict: TRANSIENT,
    async call(t) {
      const db = await throughCut(t);
      await rejectionOf(db.query(credit(1)));
      await db.query('SELECT 1');
    },
  },
  'a query timeout': {
    verdict: TRANSIENT,
    matchers: ['PROTOCOL_SEQUENCE_TIMEOUT'],
    call: async (t) => (await connect(t)).query({ sql: 'SELECT SLEEP(1)', timeout: 50 }),
  },
  refused: {
    verdict: SAFE,
    matchers: ['ECONNREFUSED'],
    call: async (t) => connect(t, { port: await freePort() }),
  },
  'a connect timeout': {
    verdict: SAFE,
    matchers: ['ETIMEDOUT'],
    call: async (t) => connect(t, { port: (await silentServer(t)).port, connectTimeout: 50 }),
  },
  'a unique violation': {
    verdict: NEITHER,
    matchers: [1062, 'ER_DUP_ENTRY', '23000'],
    call: () => admin.query('INSERT INTO accounts VALUES (1, 0)'),
  },
};

for (const [failure, row] of Object.entries(failures)) {
  test(`mysql2: ${failure}`, async (t) => assertVerdict(await rejectionOf(row.call(t)), row));
}
