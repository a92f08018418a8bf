import assert from 'node:assert/strict';
import { test } from 'node:test';
import { duplicatesIn } from '../support/chaos.mjs';
import { barrier, connect, countSold, idsIn, startDatabase } from './support/databases.mjs';
import { startOrderService } from './support/order-service.mjs';
import { startPayments } from './support/payments.mjs';

const [ORDERS, BUYERS] = [120, 4];
const TRANSPORTS = ['http', 'graphql', 'rpc'];
const CUT_BY_RESTART = '41';
const hasKey = (id) => id % 4 !== 0;
const losesAnswer = (id) => id % 5 === 0;
const transportOf = (id) => TRANSPORTS[id % TRANSPORTS.length];
const missingFrom = (list, ids) => ids.filter((id) => !list.includes(id));

/** Gives the IDs of the orders that were reported as stored. */
async function placeOrders(shop) {
  const waiting = Array.from({ length: ORDERS }, (_, index) => String(index + 1));
  const confirmed = [];
  async function buy() {
    for (let id; (id = waiting.shift());) {
      const { value } = await shop[transportOf(id)](id);
      if (value === 'stored') confirmed.push(id);
    }
  }
  await Promise.all(Array.from({ length: BUYERS }, buy));
  return confirmed;
}

for (const database of await Promise.all(['PostgreSQL', 'MariaDB'].map(startDatabase))) {
  test(`${database.name}: orders are stored whole and charged once, through conflicts, a restart and lost answers`, async (t) => {
    const source = await connect(t, database);
    const payments = await startPayments(t, losesAnswer);
    const meet = barrier(2);
    let restarted;
    const halfway = (id) => (id === CUT_BY_RESTART ? (restarted ??= database.restart()) : meet());
    const retried = [];
    const listeners = [{ onBackOff: ({ lastException }) => retried.push(lastException.code) }];
    const shop = await startOrderService(t, {
      source,
      payments,
      hasKey,
      halfway,
      options: { listeners },
    });

    const confirmed = await placeOrders(shop);
    await restarted;

    const stored = await idsIn(source, 'orders');
    const { charges, lostAnswers } = payments;
    const conflicts = retried.filter((code) =>
      ['40001', '40P01', 'ER_LOCK_DEADLOCK'].includes(code),
    );
    t.diagnostic(
      `${confirmed.length} of ${ORDERS} confirmed, ${stored.length} stored, ${charges.length} charges ` +
        `from ${payments.requests.length} requests, ${lostAnswers.length} answers lost, ${conflicts.length} conflicts retried`,
    );
    assert.deepEqual(missingFrom(stored, confirmed), []);
    assert.deepEqual(duplicatesIn(stored), []);
    assert.deepEqual(await idsIn(source, 'receipts'), stored);
    assert.equal(await countSold(source), stored.length);
    assert.deepEqual(duplicatesIn(charges), []);
    assert.deepEqual(missingFrom(charges, stored), []);

    assert.ok(conflicts.length > 0, 'no conflict was retried');
    assert.ok(restarted, 'the database was not restarted');
    assert.ok(!stored.includes(CUT_BY_RESTART), 'the restart cut no transaction');
    assert.equal(lostAnswers.length, ORDERS / 5);
    assert.ok(
      lostAnswers.some((id) => confirmed.includes(id)),
      'no lost answer was made up for',
    );
    assert.deepEqual(
      lostAnswers.filter((id) => !hasKey(id) && confirmed.includes(id)),
      [],
    );
    for (const transport of TRANSPORTS) {
      const { length } = confirmed.filter((id) => transportOf(id) === transport);
      assert.ok(length >= ORDERS / TRANSPORTS.length / 2, `only ${length} over ${transport}`);
    }
  });

  test(`${database.name}: the order service follows a changed setting without a restart`, async (t) => {
    const source = await connect(t, database);
    const payments = await startPayments(t, () => true);
    const shop = await startOrderService(t, { source, payments, hasKey: () => true });
    const orderOnEach = (round) =>
      Promise.all(TRANSPORTS.map((name) => shop[name](`${round}-${name}`)));

    await orderOnEach('before');
    shop.config.set('retry.payments.max-retries', 0);
    await orderOnEach('without');
    shop.config.set('retry.payments.max-retries', '1');
    await orderOnEach('after');

    const expected = ['before', 'after']
      .flatMap((round) => TRANSPORTS.map((name) => `${round}-${name}`))
      .sort();
    assert.deepEqual(await idsIn(source, 'orders'), expected);
    assert.deepEqual(duplicatesIn(payments.requests).sort(), expected);
    assert.equal(payments.charges.length, 9);
  });
}
