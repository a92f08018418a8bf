import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Transactional, TransactionHost } from '@nestjs-cls/transactional';
import { Dependencies } from '@nestjs/common';
import { onTransientErrors } from '@retrykit/core';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { handlers, startApp, TRANSPORTS } from './support/app.mjs';
import { connect, idsIn, startDatabase, transactionsOn } from './support/databases.mjs';
import { decorate } from './support/decorate.mjs';
import { unavailable } from './support/failures.mjs';

const postgres = await startDatabase('PostgreSQL');

test('currentAttempt() works in a @Retryable @Transactional method, from every transport', async (t) => {
  const source = await connect(t, postgres);
  class Orders {
    constructor(db) {
      this.db = db;
    }

    async place(id) {
      const { retryCount } = currentAttempt();
      await this.db.tx.insert('orders', { id, sku: 'tea' });
      if (retryCount < 2) throw unavailable();
      return `retry ${currentAttempt().retryCount}`;
    }
  }
  const useClass = decorate(Orders, [Dependencies(TransactionHost)], {
    place: [Retryable({ ...onTransientErrors, delay: 1 }), Transactional()],
  });
  const metadata = handlers((id, orders) => orders.place(id), { service: { useClass } });
  const app = await startApp(t, { imports: [transactionsOn(source)], ...metadata });

  const answers = await Promise.all(TRANSPORTS.map((name) => app[name](name)));

  assert.deepEqual(answers, Array(4).fill({ value: 'retry 2' }));
  assert.deepEqual(await idsIn(source, 'orders'), TRANSPORTS.toSorted());
});
