import assert from 'node:assert/strict';
import { test } from 'node:test';
import { json, serve } from '../support/http-server.mjs';
import { freePort, host } from '../support/loopback.mjs';
import { serviceClients } from '../support/service-clients.mjs';
import { assertVerdict, NEITHER, rejectionOf, SAFE, TRANSIENT } from '../support/verdict.mjs';

const reset = ({ socket }) => socket.resetAndDestroy();
const stall = () => {};

const aws = (name, fields) =>
  json(400, { __type: `com.amazonaws.dynamodb.v20120810#${name}`, ...fields });
const cancelled = (...codes) =>
  aws('TransactionCanceledException', { CancellationReasons: codes.map((Code) => ({ Code })) });
const google = (code, fields) => json(code, { error: { code, message: 'Failed', ...fields } });
const retryInfo = google(429, {
  details: [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '7s' }],
});
const stripe = (status, headers) => json(status, { error: { message: 'Failed' } }, headers);
const spentQuota = {
  date: new Date(1_700_000_000_000).toUTCString(),
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': '1700000060',
};

// The server gives each of `answers` once. With none, it refuses the connection.
const failures = {
  DynamoDB: {
    'a conflict': { answers: [cancelled('None', 'TransactionConflict')], verdict: SAFE },
    throttling: {
      answers: [cancelled('ThrottlingError', 'ProvisionedThroughputExceeded')],
      verdict: SAFE,
    },
    'a conflict and a failed condition': {
      answers: [cancelled('TransactionConflict', 'ConditionalCheckFailed')],
      verdict: NEITHER,
      matchers: ['TransactionCanceledException'],
    },
    'a conflict after its own retry': {
      answers: [reset, cancelled('TransactionConflict')],
      options: { maxAttempts: 2 },
      verdict: TRANSIENT,
    },
    'an error marked $retryable': {
      answers: [aws('ReplicatedWriteConflictException')],
      verdict: TRANSIENT,
    },
  },
  'connect-es': {
    unavailable: {
      answers: [json(503, { code: 'unavailable' })],
      verdict: TRANSIENT,
      matchers: [14],
    },
    'not found': { answers: [json(404, { code: 'not_found' })], verdict: NEITHER, matchers: [5] },
    'timed out': { answers: [stall], options: { timeoutMs: 300 }, verdict: TRANSIENT },
    reset: { answers: [reset], verdict: TRANSIENT },
    refused: { verdict: TRANSIENT, matchers: [14] },
  },
  Elasticsearch: {
    'a 429 after partial writes': {
      answers: [json(429, { deleted: 5 })],
      verdict: TRANSIENT,
      matchers: [429],
    },
    'a version conflict': { answers: [json(409)], verdict: NEITHER },
    'timed out': { answers: [stall], options: { requestTimeout: 300 }, verdict: TRANSIENT },
    reset: { answers: [reset], verdict: TRANSIENT, matchers: ['ConnectionError'] },
    refused: { verdict: TRANSIENT, matchers: ['ConnectionError'] },
  },
  gaxios: {
    'timed out': { answers: [stall], options: { timeout: 300 }, verdict: TRANSIENT },
    aborted: { options: { signal: AbortSignal.abort() }, verdict: NEITHER },
    'a 403 for a rate limit': {
      answers: [google(403, { errors: [{ reason: 'userRateLimitExceeded' }] })],
      verdict: SAFE,
    },
    forbidden: { answers: [google(403, { errors: [{ reason: 'forbidden' }] })], verdict: NEITHER },
    RetryInfo: { answers: [retryInfo], verdict: SAFE, retryAfter: 7000 },
    'a 429 after its own retry': {
      answers: [google(500), google(429)],
      options: { retryConfig: { retry: 1 } },
      verdict: TRANSIENT,
    },
    refused: { verdict: SAFE },
  },
  '@google/genai': {
    RetryInfo: { answers: [retryInfo], verdict: SAFE, retryAfter: 7000, matchers: [429] },
    unavailable: { answers: [google(503)], verdict: TRANSIENT },
    refused: { verdict: SAFE },
  },
  Octokit: {
    'a 403 with Retry-After': {
      answers: [json(403, {}, { 'retry-after': '3' })],
      verdict: SAFE,
      retryAfter: 3000,
    },
    'a 403 with no quota left': {
      answers: [json(403, {}, spentQuota)],
      verdict: SAFE,
      retryAfter: 60_000,
    },
    forbidden: {
      answers: [json(403, {}, { ...spentQuota, 'x-ratelimit-remaining': '59' })],
      verdict: NEITHER,
    },
    // Octokit gives these two the status 500.
    refused: { verdict: TRANSIENT, matchers: ['ECONNREFUSED'] },
    aborted: { options: { signal: AbortSignal.abort() }, verdict: NEITHER },
  },
  Stripe: {
    'a 429 after the resend that cannot be turned off': {
      answers: [reset, stripe(429)],
      verdict: TRANSIENT,
      matchers: [429],
    },
    reset: { answers: [reset, reset], verdict: TRANSIENT, matchers: ['StripeConnectionError'] },
    refused: { verdict: TRANSIENT, matchers: ['StripeConnectionError'] },
    'told to retry': {
      answers: [stripe(409, { 'stripe-should-retry': 'true' })],
      verdict: TRANSIENT,
    },
    'told not to retry': {
      answers: [stripe(500, { 'stripe-should-retry': 'false' })],
      verdict: NEITHER,
    },
    'a declined card': { answers: [stripe(402)], verdict: NEITHER },
  },
};

for (const [client, call] of Object.entries(serviceClients)) {
  for (const [failure, { answers, options, ...row }] of Object.entries(failures[client])) {
    test(`${client}: ${failure}`, async (t) => {
      const server = answers && (await serve(t, ...answers));

      const error = await rejectionOf(
        call(server?.url ?? `http://${host}:${await freePort()}`, options),
      );

      // On a busy machine, a timeout may pass before its request arrives.
      if (!answers?.includes(stall)) assert.equal(server?.requests, answers?.length);
      await assertVerdict(error, row);
    });
  }
}
