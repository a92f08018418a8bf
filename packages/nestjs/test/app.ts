import 'reflect-metadata';
import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import {
  All,
  applyDecorators,
  Body,
  Controller,
  Module,
  type INestApplication,
  type LoggerService,
  type MiddlewareConsumer,
  type ModuleMetadata,
} from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { RetryModule, type RetryModuleOptions } from '@retrykit/nestjs';

const ADAPTERS = { Express: ExpressAdapter, Fastify: FastifyAdapter };
export const PLATFORMS = ['Express', 'Fastify'] as const;

export interface Setup extends Pick<ModuleMetadata, 'imports' | 'providers'> {
  /** For `RetryModule.forRoot`, unless `imports` is given. */
  options?: RetryModuleOptions;
  handler?(body: unknown): unknown;
  guard?(): unknown;
  middleware?(): unknown;
  /** Middleware that calls `next` itself. */
  use?(request: IncomingMessage, response: ServerResponse, next: () => void): unknown;
  onController?: ClassDecorator[];
  onHandler?: MethodDecorator[];
  logger?: LoggerService;
  beforeListen?(app: INestApplication): unknown;
}

const running = new Set<INestApplication>();

afterEach(async () => {
  for (const app of running) {
    app.getHttpServer().closeAllConnections();
    await app.close();
  }
  running.clear();
});

/** Serves `handler` at /work on loopback, until the test ends. */
export async function startApp(platform: (typeof PLATFORMS)[number], setup: Setup) {
  const { handler, guard, middleware, onController = [], onHandler = [] } = setup;

  @Controller()
  @applyDecorators(...onController)
  class WorkController {
    @applyDecorators(...onHandler)
    @All('work')
    work(@Body() body: unknown) {
      return handler?.(body);
    }
  }

  @Module({
    imports: setup.imports ?? [RetryModule.forRoot(setup.options)],
    providers: setup.providers ?? [],
    controllers: [WorkController],
  })
  class AppModule {
    configure(consumer: MiddlewareConsumer) {
      if (setup.use) consumer.apply(setup.use).forRoutes(WorkController);
      if (!middleware) return;
      const use = async (_request: unknown, _response: unknown, next: () => void) => {
        await middleware();
        next();
      };
      consumer.apply(use).forRoutes(WorkController);
    }
  }

  const app = await NestFactory.create(AppModule, new ADAPTERS[platform](), {
    logger: setup.logger ?? false,
    abortOnError: false,
  });
  running.add(app);
  if (guard) app.useGlobalGuards({ canActivate: async () => (await guard(), true) });
  setup.beforeListen?.(app);
  await app.listen(0, '127.0.0.1');
  const server: Server = app.getHttpServer();
  const url = await app.getUrl();

  return {
    url,
    server,
    request: (init?: RequestInit) => fetch(`${url}/work`, init),
    close: () => (running.delete(app), app.close()),
    /** Sends a request, hangs up once `when` settles, and returns when the server has seen that. */
    async requestAndLeave(when: Promise<unknown>) {
      const client = new AbortController();
      const arrived = once(server, 'request');
      fetch(`${url}/work`, { signal: client.signal }).catch(() => {});
      const response: ServerResponse = (await arrived)[1];
      await when;
      client.abort();
      await once(response, 'close');
    },
  };
}
