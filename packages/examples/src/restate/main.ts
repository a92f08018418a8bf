// Serves a handler that retries durably, registers it with the Restate server on this machine,
// and calls it through the official client.

import './polyfill.js';
import { once } from 'node:events';
import { createServer } from 'node:http2';
import * as restate from '@restatedev/restate-sdk';
import { connect, Opts } from '@restatedev/restate-sdk-clients';
import { loggingListener, RetryPolicy } from '@retrykit/core';
import { createIngressFetch, retryDurably } from '@retrykit/restate';

const PORT = 9081;
const policy = RetryPolicy.from({ maxRetries: 5, delay: '500ms', multiplier: 2 });

const billing = restate.service({
  name: 'Billing',
  handlers: {
    charge: (ctx: restate.Context, order: string) =>
      retryDurably(
        ctx,
        'charge',
        policy,
        ({ retryCount }) => {
          if (retryCount < 2) throw new Error('the gateway is down');
          return `receipt for ${order}`;
        },
        { listeners: [loggingListener()] },
      ),
  },
});

async function main(): Promise<void> {
  const server = createServer(restate.createEndpointHandler({ services: [billing] }));
  await once(server.listen(PORT, '127.0.0.1'), 'listening');
  await fetch('http://127.0.0.1:9070/deployments', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ uri: `http://127.0.0.1:${PORT}`, force: true }),
  });

  const ingress = connect({
    url: 'http://127.0.0.1:8080',
    fetch: createIngressFetch({ workflows: [] }),
  });
  const keyed = Opts.from<string, string>({ idempotencyKey: crypto.randomUUID() });
  console.log(await ingress.serviceClient(billing).charge('order-7', keyed));
  // Restate keeps its connection to the service open.
  process.exit();
}

void main();
