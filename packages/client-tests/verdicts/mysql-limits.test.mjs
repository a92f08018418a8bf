// A limit on open connections lifts when one closes. An hourly quota outlasts any retries.

import { createServer } from 'node:net';
import { after, test } from 'node:test';
import mysql from 'mysql2/promise';
import { host, listen } from '../support/loopback.mjs';
import { startMariaDb } from '../support/mariadb.mjs';
import { assertFailure } from '../support/shape.mjs';
import { NEITHER, SAFE } from '../support/verdict.mjs';

const mariadb = await startMariaDb();
after(mariadb.stop);
const root = { host, port: mariadb.port, user: 'root' };

async function connect(t, options) {
  const db = await mysql.createConnection({ ...root, ...options });
  db.on('error', () => {});
  t.after(() => db.destroy());
  return db;
}

const admin = await connect({ after });
let users = 0;

async function userWith(limit) {
  const user = `user${++users}`;
  await admin.query(`CREATE USER '${user}'@'${host}' WITH ${limit}`);
  return { user };
}

async function connectTwice(t, limit) {
  const user = await userWith(limit);
  await connect(t, user);
  await connect(t, user);
}

const exceeded = (message) => ({ code: 'ER_USER_LIMIT_REACHED', errno: 1226, message });

const failures = {
  "a user's limit of open connections": {
    shape: exceeded(/'max_user_connections' resource \(current value: 1\)$/),
    verdict: SAFE,
    matchers: [1226],
    call: (t) => connectTwice(t, 'MAX_USER_CONNECTIONS 1'),
  },
  'a user who may never connect': {
    shape: exceeded(/'max_user_connections' resource \(current value: -1\)$/),
    verdict: NEITHER,
    call: async (t) => connect(t, await userWith('MAX_USER_CONNECTIONS -1')),
  },
  'an hourly quota of connections': {
    shape: exceeded(/'max_connections_per_hour'/),
    verdict: NEITHER,
    call: (t) => connectTwice(t, 'MAX_CONNECTIONS_PER_HOUR 1'),
  },
  'an hourly quota of queries': {
    shape: exceeded(/'max_(questions|queries_per_hour)'/),
    verdict: NEITHER,
    async call(t) {
      const db = await connect(t, await userWith('MAX_QUERIES_PER_HOUR 1'));
      await db.query('SELECT 1');
      await db.query('SELECT 1');
    },
  },
  "the server's limit of open connections for each user": {
    shape: { code: 'ER_TOO_MANY_USER_CONNECTIONS', errno: 1203, sqlState: '42000' },
    verdict: SAFE,
    // MariaDB takes this limit only if it was started with one.
    async call(t) {
      const text =
        "#42000User test already has more than 'max_user_connections' active connections";
      const packet = Buffer.concat([Buffer.from('00000000ff0000', 'hex'), Buffer.from(text)]);
      packet.writeUIntLE(packet.length - 4, 0, 3);
      packet.writeUInt16LE(1203, 5);
      const server = await listen(
        createServer((socket) => socket.on('error', () => {}).write(packet)),
      );
      t.after(server.stop);
      await connect(t, { port: server.port });
    },
  },
  "a pool's full queue": {
    shape: { code: 'POOL_ENQUEUELIMIT' },
    verdict: SAFE,
    async call(t) {
      const pool = mysql.createPool({ ...root, connectionLimit: 1, queueLimit: 1 });
      t.after(() => pool.end());
      const held = await pool.getConnection();
      const queued = pool.query('SELECT 1');
      await pool.query('SELECT 1').finally(() => {
        held.release();
        return queued;
      });
    },
  },
  'a pool that was ended': {
    shape: { message: 'Pool is closed.' },
    verdict: NEITHER,
    async call() {
      const pool = mysql.createPool(root);
      await pool.end();
      await pool.query('SELECT 1');
    },
  },
};

for (const [failure, row] of Object.entries(failures)) {
  test(`mysql2: ${failure}`, (t) => assertFailure(row.call(t), row));
}
