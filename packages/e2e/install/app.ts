// What a stranger might write first. It is compiled in a fresh project, as CommonJS and as ESM.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { RetryPolicy, RetryTemplate } from '@retrykit/core';
import { skipDelays } from '@retrykit/core/testing';
import { currentAttempt, Retryable } from '@retrykit/decorators';
import { createRetryingFetch } from '@retrykit/http';

function thirdTime(retryCount: number): number {
  if (retryCount < 2) throw new Error('not yet');
  return retryCount;
}

class Client {
  @Retryable({ delay: '1h' })
  async load(): Promise<number> {
    return thirdTime(currentAttempt().retryCount);
  }
}

export async function run(): Promise<string> {
  const waits = skipDelays();
  const statuses = [503, 200];
  const server = createServer((_request, response) => response.writeHead(statuses.shift()!).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const policy = RetryPolicy.builder().delay('1 min').timeout({ hours: 1 }).build();
  // @ts-expect-error The types must have arrived: were they `any`, this would compile.
  void policy.getTimeout().noSuchMethod;
  const results: number[] = [
    await new RetryTemplate(policy).execute(({ retryCount }) => thirdTime(retryCount)),
    await new Client().load(),
    (await createRetryingFetch()(url)).status,
    waits.delays.length,
  ];
  server.close();
  return results.join(' ');
}
