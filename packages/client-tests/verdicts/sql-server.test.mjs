import { test } from 'node:test';
import { freePort } from '../support/loopback.mjs';
import { clients } from '../support/sql-server-clients.mjs';
import { failWith, startSqlServer } from '../support/sql-server.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const stall = () => {};

// The failure, the server's answer, the verdict, and then the matchers that find it.
const failures = [
  ['a deadlock', failWith(1205), SAFE, 'EREQUEST'],
  ['a unique violation', failWith(2627), NEITHER, 'EREQUEST'],
  ['a reset', (socket) => socket.resetAndDestroy(), TRANSIENT],
  ['a closed connection', (socket) => socket.destroy(), TRANSIENT],
  ['a request timeout', stall, TRANSIENT, 'ETIMEOUT'],
  ['refused', undefined, SAFE, 'ECONNREFUSED'],
];

for (const [client, call] of Object.entries(clients)) {
  for (const [failure, answer, verdict, ...matchers] of failures) {
    test(`${client}: ${failure}`, async (t) => {
      const port = answer ? (await startSqlServer(t, answer)).port : await freePort();
      const requestTimeout = answer === stall ? 500 : 15_000;
      const error = await rejectionOf(call(t, { port, encrypt: false, requestTimeout }));
      await assertVerdict(error, { verdict, matchers });
    });
  }
}
