// The main cases of the NestJS module. A project that has NestJS 12 runs this file by itself.

import 'reflect-metadata';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { All, Controller, Module, Sse } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { CircuitOpenError, RetryTemplate } from '@retrykit/core';
import { remainingTime } from '@retrykit/core/scope';
import { createRetryingFetch } from '@retrykit/http';
import { RetryModule } from '@retrykit/nestjs';
import { NEVER } from 'rxjs';

const threeAttempts = (delay) => new RetryTemplate({ maxRetries: 2, delay });
const thirdTime = ({ retryCount }) => (retryCount < 2 ? Promise.reject(new Error('down')) : 'ok');

for (const Adapter of [ExpressAdapter, FastifyAdapter]) {
  async function start(t, options, handler, { route = All(), middleware } = {}) {
    class Routes {
      work() {
        return handler();
      }
    }
    class App {
      configure(consumer) {
        if (middleware) consumer.apply(middleware).forRoutes(Routes);
      }
    }
    route(Routes.prototype, 'work', Object.getOwnPropertyDescriptor(Routes.prototype, 'work'));
    Controller('work')(Routes);
    Module({ imports: [RetryModule.forRoot(options)], controllers: [Routes] })(App);
    const app = await NestFactory.create(App, new Adapter(), { logger: false });
    await app.listen(0, '127.0.0.1');
    t.after(() => (app.getHttpServer().closeAllConnections(), app.close()));
    return { app, url: `${await app.getUrl()}/work` };
  }

  /** Sends a request, and hangs up soon after it has arrived. */
  async function leave({ app, url }) {
    const client = new AbortController();
    fetch(url, client).catch(() => {});
    const [, response] = await once(app.getHttpServer(), 'request');
    await wait(50).then(() => client.abort());
    await once(response, 'close');
  }

  describe(Adapter.name, () => {
    test('at shutdown a short wait goes on, and a long one ends', async (t) => {
      const delays = [100, '1h'];
      const { app, url } = await start(t, {}, () =>
        threeAttempts(delays.shift()).invoke(thirdTime),
      );
      const responses = [fetch(url), fetch(url)];
      while (delays.length > 0) await wait(5);
      await app.close();
      assert.deepEqual(
        (await Promise.all(responses)).map(({ status }) => status).sort(),
        [200, 500],
      );
    });

    test('a client that leaves fails no other request', async (t) => {
      let token;
      const service = await start(t, {}, () => (token ??= threeAttempts(100).invoke(thirdTime)));
      await leave(service);
      assert.equal(await (await fetch(service.url)).text(), 'ok');
    });

    test('the scope of a stream of events ends when its client leaves', async (t) => {
      let later;
      const handler = () => ((later = wait(500).then(remainingTime)), NEVER);
      await leave(await start(t, { timeout: '1h' }, handler, { route: Sse() }));
      assert.equal(await later, Infinity);
    });

    test('the scope survives middleware that goes on from an event', async (t) => {
      const middleware = (request, _response, next) => request.on('end', next).resume();
      const { url } = await start(t, { timeout: '1h' }, () => remainingTime() < Infinity, {
        middleware,
      });
      assert.equal(await (await fetch(url)).text(), 'true');
    });

    test('a chain of three makes 3 calls under retryNested: false', async (t) => {
      const call = t.mock.fn(() => Promise.reject(new Error('down')));
      const retrying = createRetryingFetch({ maxAttempts: 3, initialInterval: 1 });
      let service = await start(t, { retryNested: false }, () => threeAttempts(0).invoke(call));
      for (const _hop of [1, 2]) {
        const { url } = service;
        service = await start(t, { retryNested: false }, () =>
          retrying(url).then(() => assert.fail()),
        );
      }
      const { headers } = await fetch(service.url);
      assert.deepEqual([headers.get('x-retries-exhausted'), call.mock.callCount()], ['true', 3]);
    });

    test('an upstream’s 429 and an open breaker give a bare 503', async (t) => {
      for (const error of [
        Object.assign(new Error('secret'), { statusCode: 429 }),
        new CircuitOpenError(),
      ]) {
        const { url } = await start(t, {}, () =>
          threeAttempts(0).execute(() => Promise.reject(error)),
        );
        assert.deepEqual(await (await fetch(url)).json(), {
          statusCode: 503,
          message: 'Service Unavailable',
        });
      }
    });
  });
}
