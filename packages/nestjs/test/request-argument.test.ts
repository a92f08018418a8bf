import { Controller, Module, Post, Req } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { Retryable } from '@retrykit/decorators';
import { wait } from '@retrykit/test-support';

test('Fastify’s request, whose signal aborts once its body is read, cancels no method', async () => {
  @Controller()
  class Orders {
    @Post()
    @Retryable({ attemptTimeout: '5s' })
    async create(@Req() request) {
      await wait(20);
      return request.body;
    }
  }
  @Module({ controllers: [Orders] })
  class App {}
  const app = await NestFactory.create(App, new FastifyAdapter(), {
    logger: false,
    forceCloseConnections: true,
  });
  // The signal is made on first use, as by a hook that hands it to a logger or a client.
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', async (request) => void request.signal);
  await app.listen(0, '127.0.0.1');
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(await app.getUrl(), { method: 'POST', headers, body: '{"id":7}' });
    expect([response.status, await response.json()]).toEqual([201, { id: 7 }]);
  } finally {
    await app.close();
  }
});
