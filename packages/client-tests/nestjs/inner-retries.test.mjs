// On PostgreSQL, with no `maxRetries: 0` scope: only 25P02 shows an inner run where it is.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Transactional } from '@nestjs-cls/transactional';
import { isSafeToRepeat } from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import * as typeormTransactional from 'typeorm-transactional';
import {
  barrier,
  connect,
  countSold,
  idsIn,
  startContext,
  startDatabase,
} from './support/databases.mjs';
import { decorate } from './support/decorate.mjs';

const postgres = await startDatabase('PostgreSQL');
const IDS = [...'12345678'];
const policy = { includes: [isSafeToRepeat], maxRetries: 40, delay: 10, jitter: 10 };

/** Each gives its decorator, and a function for the current transaction's `EntityManager`. */
const libraries = {
  async '@nestjs-cls/transactional'(t, source) {
    const { db } = await startContext(t, source);
    return { Transactional, manager: () => db.tx };
  },
  async 'typeorm-transactional'(t, source) {
    const { addTransactionalDataSource, deleteDataSourceByName } = typeormTransactional;
    addTransactionalDataSource(source);
    t.after(() => deleteDataSourceByName('default'));
    return { Transactional: typeormTransactional.Transactional, manager: () => source.manager };
  },
};
typeormTransactional.initializeTransactionalContext({
  storageDriver: typeormTransactional.StorageDriver.ASYNC_LOCAL_STORAGE,
});

const layouts = {
  'an inner @Retryable': (Orders, transactional) =>
    decorate(Orders, [], {
      place: [Retryable(policy), transactional],
      setStock: [Retryable(policy)],
    }),
  'an inner @Retryable with recover': (Orders, transactional) =>
    decorate(Orders, [], {
      place: [Retryable(policy), transactional],
      setStock: [Retryable({ ...policy, recover() {} })],
    }),
  'a helper under the class’s @Retryable': (Orders, transactional) =>
    decorate(Orders, [Retryable(policy)], { place: [transactional] }),
};

for (const [library, setUp] of Object.entries(libraries)) {
  for (const [layout, apply] of Object.entries(layouts)) {
    test(`${library}: 8 orders at once are all stored, when the conflict is in ${layout}`, async (t) => {
      const source = await connect(t, postgres);
      const { Transactional, manager } = await setUp(t, source);
      const meet = barrier(IDS.length);
      const codes = new Set();
      class Orders {
        async place(id) {
          await manager().insert('orders', { id, sku: 'tea' });
          const { count } = await manager().findOneByOrFail('stock', { sku: 'tea' });
          await meet();
          await this.setStock(count - 1);
        }

        async setStock(count) {
          try {
            await manager().update('stock', { sku: 'tea' }, { count });
          } catch (error) {
            codes.add(error.code);
            throw error;
          }
        }
      }
      const orders = new (apply(Orders, Transactional({ isolationLevel: 'SERIALIZABLE' })))();

      const outcomes = await Promise.allSettled(IDS.map((id) => orders.place(id)));

      assert.deepEqual(
        outcomes.filter(({ status }) => status === 'rejected'),
        [],
      );
      assert.deepEqual(await idsIn(source, 'orders'), IDS);
      assert.equal(await countSold(source), IDS.length);
      assert.ok(codes.has('40001') && codes.has('25P02'), `met only ${[...codes]}`);
    });
  }
}
