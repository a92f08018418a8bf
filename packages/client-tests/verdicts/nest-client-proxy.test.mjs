import 'reflect-metadata';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { Logger } from '@nestjs/common';
import { ClientProxyFactory, JsonSocket, Transport } from '@nestjs/microservices';
import { lastValueFrom } from 'rxjs';
import { freePort, host, listen } from '../support/loopback.mjs';
import { assertFailure } from '../support/shape.mjs';
import { NEITHER, SAFE, TRANSIENT } from '../support/verdict.mjs';

Logger.overrideLogger(false);

/** Serves until the test ends. Each request goes to `answer(socket, id)`. */
async function startService(t, answer) {
  const server = await listen(
    createServer((socket) => {
      socket.on('error', () => {});
      new JsonSocket(socket).on('message', ({ id }) => answer(socket, id));
    }),
  );
  t.after(server.stop);
  return server;
}

const failWith = (message) => (socket, id) =>
  new JsonSocket(socket).sendMessage({ id, isDisposed: true, err: { status: 'error', message } });
const closed = { message: 'Connection closed' };

// With no `answer`, the connection is refused.
const failures = {
  'a connection closed after the request': {
    answer: (socket) => socket.destroy(),
    shape: closed,
    verdict: TRANSIENT,
  },
  'a reset after the request': {
    answer: (socket) => socket.resetAndDestroy(),
    shape: closed,
    verdict: TRANSIENT,
  },
  refused: { shape: { code: 'ECONNREFUSED' }, verdict: SAFE },
  'a handler that throws': {
    answer: failWith('Internal server error'),
    shape: { status: 'error' },
    verdict: NEITHER,
  },
  "a handler's error that only starts like a lost connection's": {
    answer: failWith('Connection closed by its owner'),
    shape: { status: 'error' },
    verdict: NEITHER,
  },
};

for (const [failure, { answer, ...row }] of Object.entries(failures)) {
  test(`Nest's ClientProxy over TCP: ${failure}`, async (t) => {
    const port = answer ? (await startService(t, answer)).port : await freePort();
    const client = ClientProxyFactory.create({ transport: Transport.TCP, options: { host, port } });
    t.after(() => client.close());

    await assertFailure(lastValueFrom(client.send('pay', {})), row);
  });
}
