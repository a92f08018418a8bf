import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { retry } from '@retrykit/core';
import { remainingTime } from '@retrykit/core/scope';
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

  await until(async () => (await get('/stock/a1'), (await get('/health'))[0] === 503));

  assert.deepEqual(await get('/health'), [503, { inventory: 'open' }]);
  assert.equal(inventory.requests, 10);
});

/** A service with the recipe's module and fetch. `work` is given that fetch. */
async function startWithDeadline(t, work) {
  const recipe = await importSample('nestjs.md', 'One deadline across services');
  class Routes {
    work() {
      return work(recipe.fetchInTime);
    }
  }
  class App {}
  Get()(Routes.prototype, 'work', Object.getOwnPropertyDescriptor(Routes.prototype, 'work'));
  Controller()(Routes);
  Module({ imports: [recipe.retryModule], controllers: [Routes] })(App);
  const app = await NestFactory.create(App, { logger: false, forceCloseConnections: true });
  await app.listen(0, host);
  t.after(() => app.close());
  return app.getUrl();
}

test('two services stop working within 100 ms of one deadline', async (t) => {
  const times = {};
  const untilAborted = ({ signal }) =>
    new Promise(() => signal.addEventListener('abort', () => (times.back = performance.now())));
  const back = await startWithDeadline(t, () => retry(untilAborted));
  const front = await startWithDeadline(t, async (fetchInTime) => {
    times.start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 500));
    return fetchInTime(back).finally(() => (times.front = performance.now()));
  });

  assert.equal((await fetch(front)).status, 504);
  await until(() => times.back);

  const ends = [times.front, times.back].map((time) => Math.round(time - times.start));
  t.diagnostic(`They stopped after ${ends.join(' and ')} ms`);
  assert.ok(
    ends.every((millis) => Math.abs(millis - 1500) <= 100),
    String(ends),
  );
});

test('a missing, negative or huge header gives the service’s own limit', async (t) => {
  const url = await startWithDeadline(t, () => Math.ceil(remainingTime() / 500) * 500);
  const limitFor = async (value) =>
    (await fetch(url, { headers: value === undefined ? {} : { 'x-time-left': value } })).json();
  for (const value of [undefined, '', '-5', 'soon', '1e99', '9'.repeat(400)]) {
    assert.equal(await limitFor(value), 1500, value);
  }
  assert.equal(await limitFor('499'), 500);
});
