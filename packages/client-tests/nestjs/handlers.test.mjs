// `@Retryable` on the handlers themselves, and the scope that each transport gives them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Controller } from '@nestjs/common';
import { Args, Context, Info, Query, Resolver } from '@nestjs/graphql';
import { Ctx, MessagePattern, Payload } from '@nestjs/microservices';
import {
  ConnectedSocket,
  MessageBody,
  SubscribeMessage,
  WebSocketGateway,
} from '@nestjs/websockets';
import { onTransientErrors, retry } from '@retrykit/core';
import { remainingTime } from '@retrykit/core/scope';
import { Retryable } from '@retrykit/decorators';
import { Gateway, handlers, startApp, TRANSPORTS } from './support/app.mjs';
import { decorate, parameters } from './support/decorate.mjs';
import { failing } from './support/failures.mjs';

const policy = { ...onTransientErrors, delay: 1 };

const kinds = {
  resolver: ['graphql', 'providers', Resolver(), Query('call')],
  'message handler': ['rpc', 'controllers', Controller(), MessagePattern('call')],
  gateway: ['ws', 'providers', WebSocketGateway(), SubscribeMessage('call')],
};

const signatures = [
  ['resolver', 'no parameters', []],
  ['resolver', '@Context()', [Context()]],
  ['resolver', '@Args(), the request and @Info()', [Args(), Context('req'), Info()]],
  ['message handler', 'no decorated parameters', []],
  ['message handler', '@Payload() and @Ctx()', [Payload(), Ctx()]],
  ['gateway', 'the client socket as its undecorated argument', []],
  ['gateway', '@ConnectedSocket() and @MessageBody()', [ConnectedSocket(), MessageBody()]],
];

for (const [kind, signature, decorators] of signatures) {
  test(`a @Retryable ${kind} with ${signature} is retried`, async (t) => {
    const [transport, list, onClass, route] = kinds[kind];
    const work = failing(2);
    class Handler extends Gateway {
      async call() {
        return work();
      }
    }
    decorate(Handler, [onClass], { call: [route, Retryable(policy), parameters(...decorators)] });
    const app = await startApp(t, { [list]: [Handler] });

    assert.deepEqual(await app[transport](), { value: 'done' });
    assert.equal(work.calls, 3);
  });
}

test('the module’s maxRetries caps a @Retryable handler on every transport', async (t) => {
  const work = failing(Infinity);
  const app = await startApp(t, handlers(work, { decorators: [Retryable(policy)] }), {
    maxRetries: 1,
  });

  for (const transport of TRANSPORTS) {
    work.calls = 0;
    await app[transport]();
    assert.equal(work.calls, 2, transport);
  }
});

test('retryNested: false keeps two layers from multiplying their retries on every transport', async (t) => {
  const work = failing(Infinity);
  const metadata = handlers(() => retry(work, policy), { decorators: [Retryable(policy)] });
  const app = await startApp(t, metadata, { retryNested: false });

  for (const transport of TRANSPORTS) {
    work.calls = 0;
    await app[transport]();
    assert.equal(work.calls, 4, transport);
  }
});

test('the module’s timeout holds for routes and resolvers, and not for messages', async (t) => {
  const metadata = handlers(() => (remainingTime() < Infinity ? 'limited' : 'unlimited'));
  const app = await startApp(t, metadata, { timeout: '1h' });

  const answers = await Promise.all(
    TRANSPORTS.map(async (name) => [name, (await app[name]()).value]),
  );

  assert.deepEqual(Object.fromEntries(answers), {
    http: 'limited',
    graphql: 'limited',
    rpc: 'unlimited',
    ws: 'unlimited',
  });
});

for (const logger of [true, false]) {
  test(`with logger: ${logger}, Nest logs the error of a run that gives up once, on every transport`, async (t) => {
    const metadata = handlers(failing(Infinity), { decorators: [Retryable(policy)] });
    const app = await startApp(t, metadata, { logger });

    for (const transport of TRANSPORTS) {
      await app[transport]();
      const logs = app.logs.splice(0);
      const byNest = logs.filter(({ context }) => context.endsWith('ExceptionsHandler'));
      assert.deepEqual(
        byNest.map(({ message }) => String(message)),
        ['Error: Upstream is down'],
        transport,
      );
      assert.equal(
        logs.some(({ context }) => context === 'Retry'),
        logger,
        transport,
      );
    }
  });
}
