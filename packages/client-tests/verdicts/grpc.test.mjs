import assert from 'node:assert/strict';
import { test } from 'node:test';
import { promisify } from 'node:util';
import grpc from '@grpc/grpc-js';
import { CircuitBreaker, onTransientErrors, RetryPolicy, RetryTemplate } from '@retrykit/core';
import { freePort, host } from '../support/loopback.mjs';
import { startProxy } from '../support/proxy.mjs';
import { assertVerdict, NEITHER, rejectionOf, TRANSIENT } from '../support/verdict.mjs';

const { status } = grpc;
const path = '/test.Orders/Place';
const bytes = (buffer) => buffer;

// A service config that asks for retries, so that `grpc.enable_retries` has some to turn off.
const retryPolicy = {
  maxAttempts: 3,
  initialBackoff: '0.01s',
  maxBackoff: '0.01s',
  backoffMultiplier: 1,
  retryableStatusCodes: ['UNAVAILABLE'],
};
const channelOptions = {
  'grpc.service_config': JSON.stringify({ methodConfig: [{ name: [{}], retryPolicy }] }),
  'grpc.enable_retries': 0,
  'grpc.enable_http_proxy': 0,
};

async function serve(t, handle) {
  const server = new grpc.Server();
  const state = { calls: 0 };
  const count = (_call, respond) => {
    state.calls++;
    handle(respond);
  };
  server.register(path, count, bytes, bytes, 'unary');
  const bind = promisify(server.bindAsync).bind(server);
  state.port = await bind(`${host}:0`, grpc.ServerCredentials.createInsecure());
  t.after(() => server.forceShutdown());
  return state;
}

function place(t, port, { deadline, onStart, order = Buffer.from('order') } = {}) {
  const credentials = grpc.credentials.createInsecure();
  const client = new grpc.Client(`ipv4:${host}:${port}`, credentials, channelOptions);
  t.after(() => client.close());
  return new Promise((resolve, reject) => {
    const done = (error, reply) => (error ? reject(error) : resolve(reply));
    const call = client.makeUnaryRequest(path, bytes, bytes, order, { deadline }, done);
    onStart?.(call);
  });
}

const answers = {
  unavailable: { code: status.UNAVAILABLE, verdict: TRANSIENT },
  aborted: { code: status.ABORTED, verdict: TRANSIENT },
  'throttled with a hint': {
    code: status.RESOURCE_EXHAUSTED,
    pushback: '3000',
    retryAfter: 3000,
    verdict: TRANSIENT,
  },
  'a negative pushback': { code: status.UNAVAILABLE, pushback: '-1', verdict: NEITHER },
  'an invalid argument': { code: status.INVALID_ARGUMENT, verdict: NEITHER },
  internal: { code: status.INTERNAL, verdict: NEITHER },
};

for (const [failure, row] of Object.entries(answers)) {
  test(`grpc-js: ${failure}`, async (t) => {
    const metadata = new grpc.Metadata();
    if (row.pushback) metadata.set('grpc-retry-pushback-ms', row.pushback);
    const server = await serve(t, (respond) =>
      respond({ code: row.code, details: 'Failed', metadata }),
    );

    const error = await rejectionOf(place(t, server.port));

    assert.equal(server.calls, 1);
    await assertVerdict(error, { ...row, matchers: [row.code] });
  });
}

const failures = {
  refused: {
    verdict: TRANSIENT,
    matchers: [status.UNAVAILABLE],
    call: async (t) => place(t, await freePort()),
  },
  reset: {
    verdict: TRANSIENT,
    matchers: [status.UNAVAILABLE],
    async call(t) {
      const server = await serve(t, (respond) => respond(null, Buffer.from('placed')));
      const proxy = await startProxy(t, server.port, () => server.calls > 0 && 'reset');
      return place(t, proxy.port);
    },
  },
  'timed out': {
    verdict: TRANSIENT,
    matchers: [status.DEADLINE_EXCEEDED],
    call: async (t) => place(t, (await serve(t, () => {})).port, { deadline: Date.now() + 100 }),
  },
  cancelled: {
    verdict: NEITHER,
    matchers: [status.CANCELLED],
    call: async (t) =>
      place(t, (await serve(t, () => {})).port, { onStart: (call) => call.cancel() }),
  },
};

for (const [failure, row] of Object.entries(failures)) {
  test(`grpc-js: ${failure}`, async (t) => assertVerdict(await rejectionOf(row.call(t)), row));
}

// The limit is 4 MiB each way.
const huge = Buffer.alloc(5 * 2 ** 20);

for (const [message, order, reply] of [
  ['request', huge, Buffer.from('placed')],
  ['reply', undefined, huge],
]) {
  test(`grpc-js: a ${message} that is too large is not retried, and opens no breaker`, async (t) => {
    const server = await serve(t, (respond) => respond(null, reply));
    const breaker = new CircuitBreaker({ minimumCalls: 3 });
    const template = new RetryTemplate(RetryPolicy.from(onTransientErrors), { guards: [breaker] });
    const call = t.mock.fn(() => place(t, server.port, { order }));

    for (let count = 1; count <= 4; count++) {
      const error = await rejectionOf(template.invoke(call));
      await assertVerdict(error, { verdict: NEITHER, matchers: [status.RESOURCE_EXHAUSTED] });
      assert.equal(call.mock.callCount(), count);
    }
  });
}
