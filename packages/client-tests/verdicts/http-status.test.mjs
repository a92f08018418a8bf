import assert from 'node:assert/strict';
import { test } from 'node:test';
import { errorResponse, httpClients } from '../support/http-clients.mjs';
import { serve } from '../support/http-server.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const hint = { headers: { 'retry-after': '3' }, retryAfter: 3000 };

const responses = {
  'throttled with a hint': { status: 429, code: 'TooManyRequests', verdict: SAFE, ...hint },
  unavailable: { status: 503, code: 'ServiceUnavailable', verdict: TRANSIENT },
  'unavailable with a hint': {
    status: 503,
    code: 'ServiceUnavailable',
    verdict: TRANSIENT,
    ...hint,
  },
  'not found': { status: 404, code: 'NoSuchBucket', verdict: NEITHER },
  'not implemented': { status: 501, code: 'NotImplemented', verdict: NEITHER },
  'told not to retry': {
    status: 500,
    code: 'InternalError',
    headers: { 'x-should-retry': 'false' },
    verdict: NEITHER,
  },
};

const ownResponses = {
  openai: {
    'a hint in ms': {
      status: 429,
      headers: { 'retry-after-ms': '250' },
      retryAfter: 250,
      verdict: SAFE,
    },
  },
  Anthropic: { overloaded: { status: 529, verdict: TRANSIENT } },
  S3: {
    SlowDown: { status: 503, code: 'SlowDown', verdict: SAFE, ...hint },
    'throttled with a 400': { status: 400, code: 'ThrottlingException', verdict: SAFE },
    'an upload that stalled': { status: 400, code: 'RequestTimeout', verdict: TRANSIENT },
  },
};

for (const [client, call] of Object.entries(httpClients)) {
  for (const [failure, row] of Object.entries({ ...responses, ...ownResponses[client] })) {
    test(`${client}: ${failure}`, async (t) => {
      const server = await serve(t, errorResponse(client, row.status, row.code, row.headers));

      const error = await rejectionOf(call(server.url));

      assert.equal(server.requests, 1);
      const matchers = [row.status, row.status < 500 ? '4xx' : '5xx'];
      if (client === 'S3') matchers.push(row.code);
      await assertVerdict(error, { ...row, matchers });
    });
  }
}
