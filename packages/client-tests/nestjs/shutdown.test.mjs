// `shutdownGrace`, for a message handler that is retrying at `app.close()`.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Controller, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { MessagePattern } from '@nestjs/microservices';
import { Retryable } from '@retrykit/decorators';
import { RetryModule } from '@retrykit/nestjs';
import { until } from '@retrykit/test-support/until';
import { decorate } from './support/decorate.mjs';
import { unavailable } from './support/failures.mjs';
import { overTcp, rpcClient } from './support/messages.mjs';

const hybrid = (inheritAppConfig) => async (App) => {
  const app = await NestFactory.create(App, { logger: false });
  const microservice = app.connectMicroservice(overTcp(), { inheritAppConfig });
  await app.init();
  await app.startAllMicroservices();
  return { app, microservice };
};

const apps = {
  async 'a microservice'(App) {
    const app = await NestFactory.createMicroservice(App, { ...overTcp(), logger: false });
    await app.listen();
    return { app, microservice: app };
  },
  'a hybrid app': hybrid(false),
  'a hybrid app with inheritAppConfig': hybrid(true),
};

/** Resolves once the handler waits for a retry. It succeeds in attempt `healsAt` of the shutdown. */
async function startRetrying(t, create, { shutdownGrace, delay, healsAt = Infinity }) {
  const seen = { attempts: 0, attemptsInShutdown: 0, backOffs: 0, isClosing: false };
  class Handler {
    call() {
      return (seen.run = this.work());
    }

    async work() {
      seen.attempts++;
      if (seen.isClosing && ++seen.attemptsInShutdown === healsAt) return 'done';
      throw unavailable();
    }

    onModuleDestroy() {
      seen.isClosing = true;
    }
  }
  const cleanUp = new AbortController();
  t.after(() => cleanUp.abort());
  const retryable = Retryable({ maxRetries: Infinity, delay, signal: cleanUp.signal });
  decorate(Handler, [Controller()], { call: [MessagePattern('call')], work: [retryable] });
  const listeners = [{ onBackOff: () => seen.backOffs++ }];
  const imports = [RetryModule.forRoot({ shutdownGrace, listeners })];
  const { app, microservice } = await create(
    decorate(class App {}, [Module({ imports, controllers: [Handler] })]),
  );
  const answer = rpcClient(t, microservice)();
  await until(() => seen.backOffs > 0);
  return { app, answer, seen };
}

for (const [name, create] of Object.entries(apps)) {
  // Nest closes a microservice's own connections before it tells any module of the shutdown.
  const canAnswer = name !== 'a microservice';

  test(`${name} waits for a message’s retries that finish within shutdownGrace`, async (t) => {
    const { app, answer, seen } = await startRetrying(t, create, {
      shutdownGrace: '1h',
      delay: 20,
      healsAt: 3,
    });

    await app.close();

    assert.equal(seen.attemptsInShutdown, 3);
    assert.equal(await seen.run, 'done');
    if (canAnswer) assert.deepEqual(await answer, { value: 'done' });
  });

  test(`${name} fails a message whose next retry would start after shutdownGrace`, async (t) => {
    const { app, answer, seen } = await startRetrying(t, create, {
      shutdownGrace: '30m',
      delay: '1h',
    });

    await app.close();

    await assert.rejects(seen.run, { status: 503 });
    if (canAnswer) assert.deepEqual(await answer, { error: 'Internal server error' });
    assert.equal(seen.attempts, 1);
  });

  test(`${name} ends a message’s endless retries when shutdownGrace is over`, async (t) => {
    const { app, seen } = await startRetrying(t, create, { shutdownGrace: 100, delay: 10 });

    await app.close();
    const { attempts } = seen;

    await assert.rejects(seen.run, { status: 503 });
    assert.equal(seen.attempts, attempts);
  });
}
