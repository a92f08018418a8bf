// The samples and the table of timeouts in docs/transactions.md that use TypeORM.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Transactional } from '@nestjs-cls/transactional';
import { isSafeToRepeat, retry } from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import { importSample } from '../support/sample.mjs';
import {
  barrier,
  connect,
  countSold,
  idsIn,
  startContext,
  startDatabase,
} from './support/databases.mjs';
import { asInNest, decorate } from './support/decorate.mjs';

const [postgres, mariadb] = await Promise.all(['PostgreSQL', 'MariaDB'].map(startDatabase));
const { allOrNothing, Orders } = await importSample('transactions.md', 'With decorators', asInNest);
const { deposit } = await importSample('transactions.md', 'Optimistic locks');

const sell = (tx, sku = 'tea') => tx.decrement('stock', { sku }, 'count', 1);

/** `transact(work)` is a method in the style of the recipe, which retries what `includes` has. */
async function start(t, database, includes = [isSafeToRepeat]) {
  const source = await connect(t, database);
  const { app, db } = await startContext(t, source, [Orders]);
  class Service {
    async transact(work) {
      return allOrNothing(db.tx, () => work(db.tx));
    }
  }
  decorate(Service, [], {
    transact: [Retryable({ includes, maxRetries: 10, delay: 50 }), Transactional()],
  });
  return { source, orders: app.get(Orders), transact: (work) => new Service().transact(work) };
}

for (const database of [postgres, mariadb]) {
  const { name } = database;

  test(`${name}: the recipe with decorators stores each of 8 orders at once`, async (t) => {
    const { source, orders } = await start(t, database);
    const ids = [...'12345678'];

    await Promise.all(ids.map((id) => orders.place(id, 'tea')));

    assert.deepEqual(await idsIn(source, 'orders'), ids);
    assert.equal(await countSold(source), 8);
  });

  test(`${name}: allOrNothing reports no success for a transaction whose deadlock was caught`, async (t) => {
    const { source, transact } = await start(t, database);
    await source.manager.insert('stock', { sku: 'milk', count: 10 });
    const meet = barrier(2);
    const caught = [];
    const place = (id, first, second) =>
      transact(async (tx) => {
        await tx.insert('orders', { id, sku: first });
        await sell(tx, first);
        await meet();
        await sell(tx, second).catch(() => caught.push(id));
        return id;
      });

    const outcomes = await Promise.allSettled([
      place('a', 'tea', 'milk'),
      place('b', 'milk', 'tea'),
    ]);

    const confirmed = outcomes.flatMap(({ value }) => value ?? []);
    assert.deepEqual([...caught, ...confirmed].sort(), ['a', 'b']);
    assert.equal(confirmed.length, 1);
    assert.deepEqual(await idsIn(source, 'orders'), confirmed);
    assert.equal(await countSold(source), 1);
  });

  test(`${name}: under allOrNothing a deadlock repeats the whole transaction, and no run inside it`, async (t) => {
    const { source, transact } = await start(t, database);
    await source.manager.insert('stock', { sku: 'milk', count: 10 });
    const meet = barrier(2);
    const calls = { outer: 0, inner: 0, recover: 0 };
    class Stock {
      async take(tx, sku) {
        calls.inner++;
        await sell(tx, sku);
      }
    }
    decorate(Stock, [], { take: [Retryable({ delay: 0, recover: () => calls.recover++ })] });
    const place = (id, first, second) =>
      transact(async (tx) => {
        calls.outer++;
        await tx.insert('orders', { id, sku: first });
        await sell(tx, first);
        await meet();
        await new Stock().take(tx, second);
      });

    await Promise.all([place('a', 'tea', 'milk'), place('b', 'milk', 'tea')]);

    assert.deepEqual(await idsIn(source, 'orders'), ['a', 'b']);
    assert.equal(await countSold(source), 2);
    assert.ok(calls.outer > 2, 'no deadlock');
    assert.ok(calls.inner <= calls.outer, 'a run inside retried');
    assert.equal(calls.recover, 0);
  });

  test(`${name}: the optimistic lock loses none of 6 deposits that read the same version`, async (t) => {
    const accounts = (await connect(t, database)).getRepository('accounts');
    await accounts.insert({ id: 'a', balance: 0, version: 0 });
    const [meet, find] = [barrier(6), accounts.findOneByOrFail.bind(accounts)];
    const reads = t.mock.method(accounts, 'findOneByOrFail', (where) => find(where).finally(meet));

    await Promise.all([1, 2, 3, 4, 5, 6].map((amount) => deposit(accounts, 'a', amount)));

    assert.deepEqual({ ...(await find({ id: 'a' })) }, { id: 'a', balance: 21, version: 6 });
    assert.ok(reads.mock.callCount() >= 11, 'no race was lost');
  });
}

test('PostgreSQL: allOrNothing reports no success after a caught duplicate key', async (t) => {
  const { source, transact } = await start(t, postgres);

  const placed = transact(async (tx) => {
    await tx.insert('orders', { id: 'a', sku: 'tea' });
    await tx.insert('stock', { sku: 'tea', count: 1 }).catch(() => {});
  });

  await assert.rejects(placed, { code: '25P02' });
  assert.deepEqual(await idsIn(source, 'orders'), []);
});

const timeouts = [
  [postgres, 'SET LOCAL lock_timeout = 50', '55P03', true],
  [postgres, 'SET LOCAL statement_timeout = 300', '57014', false],
  [mariadb, 'SET innodb_lock_wait_timeout = 0', 'ER_LOCK_WAIT_TIMEOUT', false],
];

for (const [database, setting, code, isSafe] of timeouts) {
  /** Places an order whose first attempt times out on a lock. Gives the codes of its errors. */
  async function placeBehindLock({ source, transact }) {
    const holder = source.createQueryRunner();
    await holder.startTransaction();
    await sell(holder.manager);
    const codes = [];
    const placed = transact(async (tx) => {
      await tx.insert('orders', { id: 'a', sku: 'tea' });
      if (holder.isTransactionActive) await tx.query(setting);
      else if (database === mariadb) await tx.query('SET innodb_lock_wait_timeout = DEFAULT');
      await sell(tx).catch(async (error) => {
        codes.push(error.code);
        await holder.rollbackTransaction();
        throw error;
      });
    });
    await placed.finally(() => holder.release());
    return codes;
  }

  test(`${database.name}: ${code} is retried ${isSafe ? 'under isSafeToRepeat' : 'once it is in includes'}, and stores one order`, async (t) => {
    const shop = await start(t, database, isSafe ? [isSafeToRepeat] : [isSafeToRepeat, code]);

    assert.deepEqual(await placeBehindLock(shop), [code]);
    assert.deepEqual(await idsIn(shop.source, 'orders'), ['a']);
    assert.equal(await countSold(shop.source), 1);
  });

  if (isSafe) continue;
  test(`${database.name}: ${code} is not retried under isSafeToRepeat alone, and stores nothing`, async (t) => {
    const shop = await start(t, database);

    await assert.rejects(placeBehindLock(shop), { code });
    assert.deepEqual(await idsIn(shop.source, 'orders'), []);
  });
}

test('a transaction still commits after its attemptTimeout has failed the caller', async (t) => {
  const { source, transact } = await start(t, postgres);
  const meet = barrier(2);
  let transaction;
  const place = () => (transaction = transact((tx) => meet().then(() => sell(tx))));

  await assert.rejects(retry(place, { attemptTimeout: 20, maxRetries: 0 }), {
    name: 'AttemptTimeoutError',
  });
  await meet();
  await transaction;

  assert.equal(await countSold(source), 1);
});
