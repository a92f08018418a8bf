// Failures that only some of the HTTP clients can meet or tell apart.

import { once } from 'node:events';
import http2 from 'node:http2';
import { test } from 'node:test';
import axios from 'axios';
import got from 'got';
import { Agent, request } from 'undici';
import { json, serve } from '../support/http-server.mjs';
import { host, listen, silentServer } from '../support/loopback.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const silent = async (t, scheme) => `${scheme}://${host}:${(await silentServer(t)).port}`;
const loop = async (t) => (await serve(t, json(302, {}, { location: '/' }))).url;
const cutBody = async (t) =>
  (await serve(t, (response) => response.write('part', () => response.destroy()))).url;

const gotOnce = got.extend({ retry: { limit: 0 } });
const axiosDirect = axios.create({ proxy: false });

const failures = {
  'fetch: a connect timeout': {
    verdict: SAFE,
    matchers: ['UND_ERR_CONNECT_TIMEOUT'],
    call: async (t) =>
      fetch(await silent(t, 'https'), { dispatcher: new Agent({ connect: { timeout: 50 } }) }),
  },
  'undici: a headers timeout': {
    verdict: TRANSIENT,
    matchers: ['UND_ERR_HEADERS_TIMEOUT'],
    call: async (t) => request(await silent(t, 'http'), { headersTimeout: 50 }),
  },
  'axios: a signal that timed out': {
    // axios drops the signal's reason, so this looks like any other abort.
    verdict: NEITHER,
    matchers: ['ERR_CANCELED'],
    call: async (t) => axiosDirect(await silent(t, 'http'), { signal: AbortSignal.timeout(50) }),
  },
  'fetch: a redirect loop': { verdict: NEITHER, call: async (t) => fetch(await loop(t)) },
  'axios: a redirect loop': { verdict: NEITHER, call: async (t) => axiosDirect(await loop(t)) },
  'got: a redirect loop': { verdict: NEITHER, call: async (t) => gotOnce(await loop(t)) },
  'fetch: a malformed URL': { verdict: NEITHER, call: () => fetch('no url') },
  'fetch: a cut body': {
    verdict: TRANSIENT,
    call: async (t) => (await fetch(await cutBody(t))).text(),
  },
  'axios: a cut body': { verdict: TRANSIENT, call: async (t) => axiosDirect(await cutBody(t)) },
  'got: a cut body': { verdict: TRANSIENT, call: async (t) => gotOnce(await cutBody(t)) },
  'http2: a refused stream': {
    verdict: SAFE,
    async call(t) {
      const refuse = (stream) =>
        stream.on('error', () => {}).close(http2.constants.NGHTTP2_REFUSED_STREAM);
      const server = await listen(http2.createServer().on('stream', refuse));
      const session = http2.connect(server.url).on('error', () => {});
      t.after(server.stop);
      await once(session.request({ ':method': 'POST' }), 'response');
    },
  },
};

for (const [failure, row] of Object.entries(failures)) {
  test(failure, async (t) => assertVerdict(await rejectionOf(row.call(t)), row));
}
