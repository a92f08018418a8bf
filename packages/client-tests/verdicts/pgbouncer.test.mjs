// PgBouncer gives its own errors the code 08P01, whether they pass or not.

import { after, test } from 'node:test';
import pg from 'pg';
import { freePort } from '../support/loopback.mjs';
import { startPgBouncer } from '../support/pgbouncer.mjs';
import { startPostgres } from '../support/postgres.mjs';
import { loseAnswerTo, startProxy } from '../support/proxy.mjs';
import { assertFailure } from '../support/shape.mjs';
import { NEITHER, SAFE, TRANSIENT } from '../support/verdict.mjs';

const postgres = await startPostgres();
after(postgres.stop);

async function connect(t, connectionString) {
  const db = new pg.Client({ connectionString }).on('error', () => {});
  t.after(() => db.connection.stream.destroy());
  await db.connect();
  return db;
}

const failures = {
  'too many clients': {
    message: 'no more connections allowed (max_client_conn)',
    verdict: SAFE,
    async call(t) {
      const { url } = await startPgBouncer(t, postgres.port, 'max_client_conn = 1');
      await connect(t, url);
      await connect(t, url);
    },
  },
  'a full pool': {
    message: 'query_wait_timeout',
    verdict: SAFE,
    async call(t) {
      const { url, set } = await startPgBouncer(t, postgres.port);
      const [holder, waiter] = [await connect(t, url), await connect(t, url)];
      await holder.query('BEGIN');
      await set('query_wait_timeout', 0.05);
      await waiter.query('SELECT 1');
    },
  },
  'a login while the server is down': {
    message: /^client_login_timeout/,
    verdict: SAFE,
    async call(t) {
      const { url } = await startPgBouncer(t, await freePort(), 'client_login_timeout = 1');
      await connect(t, url);
    },
  },
  'a query timeout': {
    message: /^query[ _]timeout$/,
    verdict: TRANSIENT,
    async call(t) {
      const { url, set } = await startPgBouncer(t, postgres.port);
      const db = await connect(t, url);
      await set('query_timeout', 0.05);
      await db.query('SELECT pg_sleep(30)');
    },
  },
  'a server connection lost in mid-query': {
    message: 'server conn crashed?',
    verdict: TRANSIENT,
    async call(t) {
      const proxy = await startProxy(t, postgres.port, loseAnswerTo('SELECT 42'));
      const { url } = await startPgBouncer(t, proxy.port);
      await (await connect(t, url)).query('SELECT 42');
    },
  },
  'an unknown database': {
    message: /^no such database/,
    verdict: NEITHER,
    call: async (t) => connect(t, `${(await startPgBouncer(t, postgres.port)).url}_missing`),
  },
  'an unsupported startup parameter': {
    message: /^unsupported startup parameter/,
    verdict: NEITHER,
    call: async (t) =>
      connect(t, `${(await startPgBouncer(t, postgres.port)).url}?statement_timeout=1000`),
  },
  "PostgreSQL's own 08P01, for too many parameters": {
    message: /^bind message supplies 2 parameters/,
    verdict: NEITHER,
    async call(t) {
      const { url } = await startPgBouncer(t, postgres.port);
      await (await connect(t, url)).query('SELECT $1::int', [1, 2]);
    },
  },
};

for (const [failure, { message, call, verdict }] of Object.entries(failures)) {
  test(`pg through PgBouncer: ${failure}`, (t) =>
    assertFailure(call(t), { shape: { code: '08P01', message }, verdict }));
}
