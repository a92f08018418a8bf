import assert from 'node:assert/strict';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { after, test } from 'node:test';
import { until } from '@retrykit/test-support/until';
import { host, listen } from '../support/loopback.mjs';
import { startPostgres } from '../support/postgres.mjs';
import { importSample, skippedDelays } from '../support/sample.mjs';

const postgres = await startPostgres();
after(postgres.stop);

test('a connection that comes after its timeout goes back to the pool', async (t) => {
  const forward = (socket) => pipeline(socket, connect(postgres.port, host), socket, () => {});
  let held;
  const proxy = await listen(createServer((socket) => (held ? forward(socket) : (held = socket))));
  t.after(proxy.stop);
  Object.assign(process.env, {
    PGHOST: host,
    PGPORT: proxy.port,
    PGUSER: 'test',
    PGPASSWORD: 'test',
    PGDATABASE: 'postgres',
    PGSSLMODE: 'disable',
  });
  skippedDelays(t);

  const { pool, client } = await importSample('runs.md', 'Results that nobody receives', {
    expose: ['pool', 'client'],
  });
  pool.on('error', () => {});
  forward(held);

  assert.ok(pool.totalCount >= 2);
  await until(() => pool.idleCount === pool.totalCount - 1);
  assert.deepEqual((await client.query('SELECT 1 AS n')).rows, [{ n: 1 }]);
  client.release();
  await pool.end();
});
