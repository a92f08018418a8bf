import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import {
  BackOff,
  CircuitBreaker,
  ConcurrencyLimiter,
  RetryPolicy,
  RetryTemplate,
} from '@retrykit/core';
import { until } from '@retrykit/test-support/until';
import { errorResponse, httpClients } from '../support/http-clients.mjs';
import { serve } from '../support/http-server.mjs';
import { freePort } from '../support/loopback.mjs';
import { postgresUrl, startPostgres } from '../support/postgres.mjs';
import { createPool, open, sqlClients } from '../support/sql-clients.mjs';

const postgres = await startPostgres();
const pool = createPool(postgres.url);
after(postgres.stop);
await pool.query(
  'CREATE TABLE counter (id int PRIMARY KEY, n int); INSERT INTO counter VALUES (1, 0)',
);

async function stateAfterTen(operation) {
  const breaker = new CircuitBreaker();
  for (let i = 0; i < 10; i++) await assert.rejects(breaker.execute(operation));
  return breaker.state;
}

for (const [client, call] of Object.entries(httpClients)) {
  for (const [status, state] of [
    [404, 'closed'],
    [503, 'open'],
  ]) {
    test(`${client}: is ${state} after ten ${status}s`, async (t) => {
      const server = await serve(t, errorResponse(client, status, 'Failed'));
      assert.equal(await stateAfterTen(() => call(server.url)), state);
    });
  }
}

for (const client of Object.keys(sqlClients)) {
  test(`${client}: is closed after ten unique violations`, async (t) => {
    const db = open(t, client, postgres.url);
    assert.equal(
      await stateAfterTen(() => db.query('INSERT INTO counter VALUES (1, 0)')),
      'closed',
    );
  });

  test(`${client}: is open after ten refusals`, async (t) => {
    const db = open(t, client, postgresUrl(await freePort()));
    assert.equal(await stateAfterTen(() => db.query('SELECT 1')), 'open');
  });
}

test('lets ten serializable transactions at once all commit', async (t) => {
  const db = open(t, 'pg', postgres.url);
  const breaker = new CircuitBreaker();
  const backOff = BackOff.exponential('5ms').cap('100ms').jitter('full').limit(20);
  const template = new RetryTemplate(RetryPolicy.from({ includes: ['40001'], backOff }), {
    guards: [breaker],
  });
  let reads = 0;
  const increment = () =>
    db.transaction(async (query) => {
      await query('SET TRANSACTION ISOLATION LEVEL SERIALIZABLE');
      await query('SELECT n FROM counter');
      reads++;
      await until(() => reads >= 10);
      await query('UPDATE counter SET n = n + 1');
    });

  await Promise.allSettled(Array.from({ length: 10 }, () => template.invoke(increment)));

  assert.deepEqual((await pool.query('SELECT n FROM counter')).rows, [{ n: 10 }]);
  assert.equal(breaker.state, 'closed');
});

test("is closed after ten of a limiter's refusals, each inside a RetryException", async () => {
  const limiter = new ConcurrencyLimiter(1, { policy: 'reject' });
  void limiter.execute(() => new Promise(() => {}));
  const template = new RetryTemplate(RetryPolicy.from({ maxRetries: 0 }));
  const refused = () => template.execute(() => limiter.execute(() => pool.query('SELECT 1')));

  await assert.rejects(refused, { name: 'RetryException' });
  assert.equal(await stateAfterTen(refused), 'closed');
});
