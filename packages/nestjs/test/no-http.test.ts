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
