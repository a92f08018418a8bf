import 'reflect-metadata';
import { Module } from '@nestjs/common';
import { ApplicationConfig, NestFactory } from '@nestjs/core';
import { RetryModule } from '@retrykit/nestjs';

// A filter that rethrows there makes Nest 11.1 send a microservice's caller the error's own fields.
test('an app with no HTTP server starts, and gets no filter', async () => {
  const useFactory = (config: ApplicationConfig) => config;
  @Module({
    imports: [RetryModule.forRoot()],
    providers: [{ provide: 'config', inject: [ApplicationConfig], useFactory }],
  })
  class WorkerModule {}

  const app = await NestFactory.createApplicationContext(WorkerModule, { logger: false });
  const filters = app.get<ApplicationConfig>('config').getGlobalFilters();
  await app.close();

  expect(filters).toEqual([]);
});

test('a microservice’s handler runs in no scope, and its error is not mapped', async () => {
  @Module({
    imports: [RetryModule.forRoot({ timeout: '1s' })],
    providers: [
      {
        provide: 'config',
        inject: [ApplicationConfig],
        useFactory: (config: ApplicationConfig) => config,
      },
    ],
  })
  class WorkerModule {}
  const app = await NestFactory.createApplicationContext(WorkerModule, { logger: false });
  const interceptors = app.get<ApplicationConfig>('config').getGlobalInterceptors();
  await app.close();

  const [context, items] = [{ getType: () => 'rpc' }, {}];
  const results = interceptors.map((each) =>
    each.intercept(context as never, { handle: () => items as never }),
  );
  expect(results.map((result) => result === items)).toEqual([true, true]);
});
