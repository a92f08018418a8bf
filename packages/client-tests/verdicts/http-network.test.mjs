import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import dns from 'node:dns';
import { createServer } from 'node:https';
import { test } from 'node:test';
import { httpClients } from '../support/http-clients.mjs';
import { serve } from '../support/http-server.mjs';
import { freePort, host, listen } from '../support/loopback.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const selfSign = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout -';
const pem = execFileSync('openssl', selfSign.split(' '), { stdio: 'pipe' });

/** The error of a call that the server gets once, and treats with `answer`. */
async function errorAfter(t, answer, call, options) {
  const server = await serve(t, answer);
  const error = await rejectionOf(call(server.url, options));
  assert.equal(server.requests, 1);
  return error;
}

const failures = {
  refused: {
    verdict: SAFE,
    matchers: ['ECONNREFUSED'],
    provoke: async (t, call) => rejectionOf(call(`http://${host}:${await freePort()}`)),
  },
  'a failed DNS lookup': {
    verdict: SAFE,
    matchers: ['ENOTFOUND'],
    async provoke(t, call) {
      const port = await freePort();
      t.mock.method(dns, 'lookup', (hostname, _options, callback) => {
        const fields = { code: 'ENOTFOUND', errno: -3008, syscall: 'getaddrinfo', hostname };
        setImmediate(
          callback,
          Object.assign(new Error(`getaddrinfo ENOTFOUND ${hostname}`), fields),
        );
      });
      return rejectionOf(call(`http://localhost:${port}`));
    },
  },
  reset: {
    verdict: TRANSIENT,
    matchers: ['ECONNRESET'],
    provoke: (t, call) => errorAfter(t, ({ socket }) => socket.resetAndDestroy(), call),
  },
  'closed without an answer': {
    verdict: TRANSIENT,
    provoke: (t, call) => errorAfter(t, ({ socket }) => socket.destroy(), call),
  },
  'timed out': {
    verdict: TRANSIENT,
    provoke: (t, call) => errorAfter(t, () => {}, call, { timeout: 500 }),
  },
  aborted: {
    verdict: NEITHER,
    provoke(t, call) {
      const controller = new AbortController();
      return errorAfter(t, () => controller.abort(), call, { signal: controller.signal });
    },
  },
  'a self-signed certificate': {
    verdict: NEITHER,
    matchers: ['DEPTH_ZERO_SELF_SIGNED_CERT'],
    async provoke(t, call) {
      const server = await listen(createServer({ key: pem, cert: pem }));
      t.after(server.stop);
      return rejectionOf(call(`https://${host}:${server.port}`));
    },
  },
};

for (const [client, call] of Object.entries(httpClients)) {
  for (const [failure, row] of Object.entries(failures)) {
    test(`${client}: ${failure}`, async (t) => assertVerdict(await row.provoke(t, call), row));
  }
}
