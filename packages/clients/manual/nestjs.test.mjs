import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NestFactory } from '@nestjs/core';
import { skipDelays } from '@retrykit/core/testing';
import { until } from '@retrykit/test-support/until';
import { json, serve } from '../support/http-server.mjs';
import { host } from '../support/loopback.mjs';
import { importSample } from '../support/sample.mjs';

async function startShop(t, inventory) {
  process.env.INVENTORY_URL = inventory.url;
  const { AppModule } = await importSample('nestjs.md', 'From install to a health endpoint', {
    compilerOptions: { experimentalDecorators: true, emitDecoratorMetadata: true },
  });
  const app = await NestFactory.create(AppModule, { logger: false });
  await app.listen(0, host);
  const waits = skipDelays();
  t.after(() => (waits.restore(), app.close()));
  return async (path) => {
    const response = await fetch(`${await app.getUrl()}${path}`);
    return [response.status, await response.json()];
  };
}

test('retries a blip, and stays healthy', async (t) => {
  const get = await startShop(t, await serve(t, json(503), json(200, { count: 7 })));

  assert.deepEqual(await get('/stock/a1'), [200, { count: 7 }]);
  assert.deepEqual(await get('/health'), [200, { inventory: 'closed' }]);
});

test('turns unhealthy in an outage, and stops calling', async (t) => {
  const inventory = await serve(t, json(503));
  const get = await startShop(t, inventory);

  await until(async () => (await get('/stock/a1'))[0] === 503);

  assert.deepEqual(await get('/health'), [503, { inventory: 'open' }]);
  assert.equal(inventory.requests, 10);
});
