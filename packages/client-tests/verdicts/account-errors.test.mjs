import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isAccountError } from '@retrykit/core';
import { httpClients } from '../support/http-clients.mjs';
import { json, serve } from '../support/http-server.mjs';
import { rejectionOf } from '../support/verdict.mjs';

const openai = (type, code, message) => ({ error: { message, type, param: null, code } });
const anthropic = (type, message) => ({ type: 'error', error: { type, message } });

// What went wrong, whether that is an account error, and the answer's status and body.
const failures = {
  openai: [
    [
      'a wrong key',
      true,
      401,
      openai('invalid_request_error', 'invalid_api_key', 'Incorrect API key'),
    ],
    ['no quota', true, 429, openai('insufficient_quota', 'insufficient_quota', 'No quota')],
    ['no credit', true, 429, openai(null, 'credit_balance_exhausted', 'No credits')],
    ['a rate limit', false, 429, openai('tokens', 'rate_limit_exceeded', 'Rate limit reached')],
  ],
  Anthropic: [
    ['a wrong key', true, 401, anthropic('authentication_error', 'invalid x-api-key')],
    ['no credit', true, 400, anthropic('invalid_request_error', 'Your credit balance is too low')],
    ['a billing error', true, 402, anthropic('billing_error', 'Payment required')],
    ['a rate limit', false, 429, anthropic('rate_limit_error', 'Rate limit exceeded')],
    ['a bad request', false, 400, anthropic('invalid_request_error', 'max_tokens: Field required')],
  ],
};

for (const [client, rows] of Object.entries(failures)) {
  for (const [failure, expected, status, body] of rows) {
    test(`${client}: ${failure} is ${expected ? 'an' : 'no'} account error`, async (t) => {
      const server = await serve(t, json(status, body));
      const error = await rejectionOf(httpClients[client](server.url));

      assert.deepEqual([error.status, isAccountError(error)], [status, expected]);
    });
  }
}
