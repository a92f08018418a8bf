import {
  BadGatewayException,
  Controller,
  Get,
  Module,
  type DynamicModule,
  type INestApplication,
} from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { createRetryingFetch } from '@retrykit/http';

const fetch = createRetryingFetch({ maxAttempts: 3, initialInterval: '10ms' });

/** Starts a service on loopback that asks the one at `nextUrl`, with three attempts. */
export async function startService(
  nextUrl: string,
  imports: DynamicModule[],
): Promise<INestApplication> {
  @Controller()
  class RelayController {
    @Get()
    async relay(): Promise<string> {
      const response = await fetch(nextUrl);
      const text = await response.text();
      if (!response.ok) throw new BadGatewayException();
      return text;
    }
  }

  @Module({ imports, controllers: [RelayController] })
  class ServiceModule {}

  const app = await NestFactory.create(ServiceModule, { logger: false });
  await app.listen(0, '127.0.0.1');
  return app;
}
