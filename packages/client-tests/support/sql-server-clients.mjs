import { promisify } from 'node:util';
import mssql from 'mssql';
import { Connection, Request } from 'tedious';
import { host } from './loopback.mjs';

const credit = 'UPDATE accounts SET balance = balance + 1';

/** Each logs in with these options, and sends one `UPDATE`. */
export const clients = {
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
