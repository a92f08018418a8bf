// A small shop. An order pays, and is then stored in three tables by one transaction.

import { Transactional, TransactionHost } from '@nestjs-cls/transactional';
import { Dependencies, Module } from '@nestjs/common';
import { ConfigModule, ConfigService } from '@nestjs/config';
import { isSafeToRepeat, onTransientErrors, RetryRegistry } from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';
import { importSample } from '../../support/sample.mjs';
import { handlers, startApp } from './app.mjs';
import { transactionsOn } from './databases.mjs';
import { asInNest, decorate } from './decorate.mjs';

const { allOrNothing } = await importSample('transactions.md', 'With decorators', asInNest);

// A restart outlasts the retries of `database`, so `checkout` then repeats a paid order.
const loadSettings = () => ({
  retry: {
    checkout: { 'max-retries': 60, delay: '50ms', 'max-delay': '500ms' },
    database: { 'max-retries': 5, delay: '5ms', 'max-delay': '50ms' },
    payments: { 'max-retries': 3, delay: '5ms' },
  },
});

function settingsFor(retries) {
  class Settings {
    constructor(config) {
      const apply = () => retries.configure(config.getOrThrow('retry'));
      apply();
      config.changes$.subscribe(apply);
    }
  }
  const imports = [ConfigModule.forRoot({ load: [loadSettings], ignoreEnvFile: true })];
  return decorate(Settings, [Module({ imports }), Dependencies(ConfigService)]);
}

/**
 * An order's payment has a key if `hasKey(id)`. Its transaction awaits `halfway(id)`, with one table
 * written and the stock read. `options` are those of `RetryModule`.
 */
export async function startOrderService(t, { source, payments, hasKey, halfway, options }) {
  const whenSafe = { ...onTransientErrors, includes: [isSafeToRepeat] };
  const retries = new RetryRegistry({
    checkout: whenSafe,
    database: whenSafe,
    payments: onTransientErrors,
  });
  const fetch = createRetryingFetch(retries.get('payments'));

  class Orders {
    constructor(db) {
      this.db = db;
    }

    async checkOut(id) {
      const idempotencyKey = hasKey(id) ? `pay-${id}` : undefined;
      const response = await fetch(`${payments.url}/${id}`, { method: 'POST', idempotencyKey });
      if (!response.ok) throw new Error('The payment failed', { cause: response });
      await this.store(id);
      return 'stored';
    }

    async store(id) {
      const { tx } = this.db;
      await allOrNothing(tx, async () => {
        await tx.insert('orders', { id, sku: 'tea' });
        const { count } = await tx.findOneByOrFail('stock', { sku: 'tea' });
        await halfway?.(id);
        await this.setStock(count - 1);
        await tx.insert('receipts', { id });
      });
    }

    async setStock(count) {
      await this.db.tx.update('stock', { sku: 'tea' }, { count });
    }
  }
  const useClass = decorate(Orders, [Dependencies(TransactionHost)], {
    checkOut: [Retryable(retries.get('checkout'))],
    store: [Retryable(retries.get('database')), Transactional({ isolationLevel: 'SERIALIZABLE' })],
    // This would lose a sale if it took effect inside the transaction.
    setStock: [Retryable(retries.get('database'), { recover() {} })],
  });

  const metadata = handlers((id, orders) => orders.checkOut(id), { service: { useClass } });
  const imports = [settingsFor(retries), transactionsOn(source)];
  const shop = await startApp(t, { imports, ...metadata }, options);
  return { ...shop, config: shop.app.get(ConfigService) };
}
