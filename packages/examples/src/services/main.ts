// One request goes from the shop to orders, to inventory, and to an upstream that is dead.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { DynamicModule } from '@nestjs/common';
import { RetryModule } from '@retrykit/nestjs';
import { startService } from './service.js';

async function countUpstreamCalls(imports: DynamicModule[]): Promise<number> {
  let calls = 0;
  const upstream = createServer((_request, response) => {
    calls++;
    response.writeHead(503).end();
  });
  await once(upstream.listen(0, '127.0.0.1'), 'listening');
  const { port } = upstream.address() as AddressInfo;

  const inventory = await startService(`http://127.0.0.1:${port}`, imports);
  const orders = await startService(await inventory.getUrl(), imports);
  const shop = await startService(await orders.getUrl(), imports);

  await fetch(await shop.getUrl());

  for (const server of [shop, orders, inventory, upstream]) await server.close();
  return calls;
}

async function main(): Promise<void> {
  const before = await countUpstreamCalls([]);
  console.log(`with plain retries: ${before} calls to the dead upstream`);

  const after = await countUpstreamCalls([RetryModule.forRoot({ retryNested: false })]);
  console.log(`with retryNested false: ${after} calls to the dead upstream`);
}

void main();
