// A login that fails has sent no statement. A statement that fails in an outage may have run.

import { test } from 'node:test';
import { silentServer } from '../support/loopback.mjs';
import { assertFailure } from '../support/shape.mjs';
import { clients } from '../support/sql-server-clients.mjs';
import { failWith, refuseLogins, startSqlServer } from '../support/sql-server.mjs';
import { NEITHER, SAFE, TRANSIENT } from '../support/verdict.mjs';

const onStatement = (number, verdict) => ({
  start: (t) => startSqlServer(t, failWith(number)),
  shape: { code: 'EREQUEST', number },
  verdict,
});

// tedious leaves the number out of a login's error, so only the message tells them apart.
const onLogin = (number, message, verdict) => ({
  start: (t) => refuseLogins(t, number, message),
  options: { connectionRetryInterval: 1 },
  shape: { code: 'ELOGIN', message },
  verdict,
});

const failures = {
  'a server that never greets': {
    start: silentServer,
    options: { connectTimeout: 50 },
    shape: { code: 'ETIMEOUT', message: /^Failed to connect to .* in 50ms$/ },
    verdict: SAFE,
  },
  'a timeout whose cancellation gets no answer': {
    start: (t) => startSqlServer(t, (socket) => socket.removeAllListeners('data')),
    options: { requestTimeout: 300, cancelTimeout: 50 },
    shape: { code: 'ETIMEOUT', message: 'Failed to cancel request in 50ms' },
    verdict: TRANSIENT,
  },
  'a statement on an unavailable database (40613)': onStatement(40613, TRANSIENT),
  'a statement on a busy service (40501)': onStatement(40501, TRANSIENT),
  'a statement during a failover (40197)': onStatement(40197, TRANSIENT),
  'a statement over the limit of workers (10928)': onStatement(10928, TRANSIENT),
  'a statement on a server that is too busy (10929)': onStatement(10929, TRANSIENT),
  'a statement on a full database (40544)': onStatement(40544, NEITHER),
  'a login to an unavailable database (40613)': onLogin(
    40613,
    "Database 'shop' on server 'test' is not currently available. Please retry the connection later.",
    SAFE,
  ),
  'a login to a busy service (40501)': onLogin(
    40501,
    'The service is currently busy. Retry the request after 10 seconds. Incident ID: 1. Code: 2.',
    SAFE,
  ),
  'a login during a failover (40197)': onLogin(
    40197,
    'The service has encountered an error processing your request. Please try again. Error code 40143.',
    SAFE,
  ),
  'a login to a database that does not exist (4060)': onLogin(
    4060,
    'Cannot open database "shop" requested by the login. The login failed.',
    NEITHER,
  ),
  'a wrong password (18456)': onLogin(18456, "Login failed for user 'test'.", NEITHER),
};

for (const [client, call] of Object.entries(clients)) {
  for (const [failure, { start, options, ...row }] of Object.entries(failures)) {
    test(`${client}: ${failure}`, async (t) => {
      const { port } = await start(t);
      await assertFailure(
        call(t, { port, encrypt: false, validateConnection: false, ...options }),
        row,
      );
    });
  }
}
