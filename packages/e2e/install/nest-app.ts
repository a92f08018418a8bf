// A first NestJS app. It is compiled in a fresh project, as CommonJS and as ESM.

import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CircuitOpenError } from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import { RetryModule } from '@retrykit/nestjs';

@Controller()
class StockController {
  @Get()
  @Retryable({ delay: '1h' })
  async stock(): Promise<never> {
    throw new CircuitOpenError(2000);
  }
}

@Module({ imports: [RetryModule.forRoot({ timeout: '1 min' })], controllers: [StockController] })
class AppModule {}

export async function run(): Promise<string> {
  const app = await NestFactory.create(AppModule, { logger: false });
  await app.listen(0, '127.0.0.1');
  const { status, headers } = await fetch(await app.getUrl());
  await app.close();
  return `${status} ${headers.get('retry-after')}`;
}
