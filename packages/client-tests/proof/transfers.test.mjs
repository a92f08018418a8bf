import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import * as retrykit from '@retrykit/core';
import {
  assertAtMostOnce,
  badNetwork,
  duplicatesIn,
  runThousand,
  seededChance,
} from '../support/chaos.mjs';
import { postgresUrl, startPostgres } from '../support/postgres.mjs';
import { createPool, open } from '../support/sql-clients.mjs';

const postgres = await startPostgres();
const direct = createPool(postgres.url);
after(postgres.stop);

async function transferUnder(t, rule) {
  await direct.query(`
    DROP TABLE IF EXISTS accounts, ledger;
    CREATE TABLE accounts (name text, balance int);
    INSERT INTO accounts VALUES ('from', 0), ('to', 0);
    CREATE TABLE ledger (id int)`);
  const chance = seededChance(1);
  const nextPort = await badNetwork(t, postgres.port, chance, 0.02);
  const pools = {};

  const run = await runThousand(rule, async (id) => {
    const port = await nextPort();
    pools[port] ??= open(t, 'pg', postgresUrl(port));
    await pools[port].transaction(async (query) => {
      await query('SET TRANSACTION ISOLATION LEVEL SERIALIZABLE; SELECT * FROM accounts');
      // A rival's write makes this transaction fail to serialize.
      if (chance(0.1)) await direct.query('UPDATE accounts SET balance = balance');
      await query(`
        UPDATE accounts SET balance = balance - 1 WHERE name = 'from';
        UPDATE accounts SET balance = balance + 1 WHERE name = 'to';
        INSERT INTO ledger VALUES (${id})`);
    });
  });

  const { rows } = await direct.query('SELECT id FROM ledger');
  return { ...run, applied: rows.map(({ id }) => id) };
}

test('1,000 transfers under isSafeToRepeat are never applied twice', async (t) => {
  const run = await transferUnder(t, retrykit.isSafeToRepeat);

  assertAtMostOnce(run);
  assert.deepEqual(
    new Set(run.retried.map(({ code }) => code)),
    new Set(['40001', 'ECONNREFUSED']),
  );
});

test('under isTransient, all succeed and some are applied twice', async (t) => {
  const { applied, failed } = await transferUnder(t, retrykit.isTransient);

  assert.deepEqual(failed, []);
  assert.notDeepEqual(duplicatesIn(applied), []);
});
