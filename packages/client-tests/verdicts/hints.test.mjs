import { test } from 'node:test';
import { errorResponse, httpClients } from '../support/http-clients.mjs';
import { serve } from '../support/http-server.mjs';
import { assertVerdict, rejectionOf, SAFE } from '../support/verdict.mjs';

const date = 'Wed, 01 Jan 2025 00:00:00 GMT';
const openai = (requests, tokens) => ({
  'x-ratelimit-remaining-requests': requests,
  'x-ratelimit-reset-requests': '6m0s',
  'x-ratelimit-remaining-tokens': tokens,
  'x-ratelimit-reset-tokens': '1.5s',
});

// What a 429 says, its headers, and the wait in ms.
const hints = [
  [
    'the shorter of two windows is spent',
    { 'x-ratelimit-remaining': '0, 14000', 'x-ratelimit-reset': '1, 1419704' },
    1000,
  ],
  ["OpenAI's requests are spent", openai('0', '900'), 360_000],
  ["OpenAI's tokens are spent", openai('59', '0'), 1500],
  [
    "Anthropic's tokens are spent",
    {
      'anthropic-ratelimit-requests-remaining': '49',
      'anthropic-ratelimit-requests-reset': '2025-01-01T00:01:00Z',
      'anthropic-ratelimit-input-tokens-remaining': '0',
      'anthropic-ratelimit-input-tokens-reset': '2025-01-01T00:00:12Z',
    },
    12_000,
  ],
  ["Azure's wait", { 'x-ms-retry-after-ms': '250' }, 250],
  ['a reset as an ISO date', { 'x-ratelimit-reset': '2025-01-01T00:00:30Z' }, 30_000],
];

for (const [client, call] of Object.entries(httpClients)) {
  for (const [hint, headers, retryAfter] of hints) {
    test(`${client}: ${hint}`, async (t) => {
      const server = await serve(
        t,
        errorResponse(client, 429, 'TooManyRequests', { date, ...headers }),
      );
      await assertVerdict(await rejectionOf(call(server.url)), { verdict: SAFE, retryAfter });
    });
  }
}
