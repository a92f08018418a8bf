import { test } from 'node:test';
import { promisify } from 'node:util';
import mssql from 'mssql';
import { Connection, Request } from 'tedious';
import { freePort, host } from '../support/loopback.mjs';
import { failWith, startSqlServer } from '../support/sql-server.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const credit = 'UPDATE accounts SET balance = balance + 1';
const stall = () => {};

const clients = {
  async tedious(t, options) {
    const authentication = { type: 'default', options: { userName: 'test', password: 'test' } };
    const db = new Connection({ server: host, authentication, options }).on('error', () => {});
    t.after(() => db.close());
    await promisify(db.connect).call(db);
    await promisify((done) => db.execSql(new Request(credit, done)))();
  },
  async mssql(t, options) {
    const pool = new mssql.ConnectionPool({
      server: host,
      user: 'test',
      password: 'test',
      options,
      ...options,
    });
    t.after(() => pool.close());
    await (await pool.on('error', () => {}).connect()).query(credit);
  },
};

// The failure, the server's answer, the verdict, and then the matchers that find it.
const failures = [
  ['a deadlock', failWith(1205), SAFE, 'EREQUEST'],
  ['a unique violation', failWith(2627), NEITHER, 'EREQUEST'],
  ['a reset', (socket) => socket.resetAndDestroy(), TRANSIENT],
  ['a closed connection', (socket) => socket.destroy(), TRANSIENT],
  ['a request timeout', stall, TRANSIENT, 'ETIMEOUT'],
  ['refused', undefined, SAFE, 'ECONNREFUSED'],
];

for (const [client, call] of Object.entries(clients)) {
  for (const [failure, answer, verdict, ...matchers] of failures) {
    test(`${client}: ${failure}`, async (t) => {
      const port = answer ? (await startSqlServer(t, answer)).port : await freePort();
      const requestTimeout = answer === stall ? 500 : 15_000;
      const error = await rejectionOf(call(t, { port, encrypt: false, requestTimeout }));
      await assertVerdict(error, { verdict, matchers });
    });
  }
}
